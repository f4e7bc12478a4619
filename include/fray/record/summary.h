/* summary.h - what is known of a recorded fight at a glance, and how to ask for a list of them. */
#ifndef FRAY_RECORD_SUMMARY_H
#define FRAY_RECORD_SUMMARY_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/base/buffer.h"
#include "fray/base/timers.h"

/* Why a recording stops. Files hold the first four by number. */
typedef enum {
    ENDING_OVER,
    ENDING_MERGED,   /* the fight goes on under another number */
    ENDING_STOPPED,  /* the server did */
    ENDING_TOO_LONG, /* the fight outgrew its recording */
    ENDING_CUT,      /* the file ends early: after a crash, or while the fight goes on */
    ENDING_DAMAGED,
    ENDING_COUNT
} Ending;
extern const char *const ENDING_NAMES[];

typedef struct {
    int64_t number;     /* the fight's */
    int64_t started_at; /* Unix seconds */
    Time duration;
    int32_t rounds;
    Ending ending;
    char *controller, *room, *place; /* the room's id and title */
    char **fighters;                 /* an stb_ds array: the players first */
    int32_t player_count;
} Summary;

typedef struct {
    const char *player; /* only this player's fights; NULL for everyone's */
    int32_t limit;
    int32_t others; /* after those, this many that the player was not in */
} Query;

bool summary_has_player(const Summary *summary, const char *name);

/* These two take stb_ds arrays. */
void summaries_as_json(const Summary *summaries, Buffer *out);
void summaries_free(Summary *summaries);

#endif
