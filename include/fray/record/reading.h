/* reading.h - reads a recording from memory, one event at a time. Any bytes are safe to give it,
 * and all the text that it gives back is safe to show. It needs no world, and any thread will do.
 */
#ifndef FRAY_RECORD_READING_H
#define FRAY_RECORD_READING_H

#include "fray/base/arena.h"
#include "fray/base/name_map.h"
#include "fray/combat/board.h"
#include "fray/record/summary.h"
#include "fray/view/view.h"

/* One combatant, up to the event last read. */
typedef struct {
    Role who; /* namesakes are numbered: "a rat (2)" */
    int64_t dealt, taken, healed, kills, points, exp;
    bool died, yielded;
} Fighter;

/* Points and exp for a kill, or the right to its corpse. */
typedef struct {
    int32_t fighter, victim;
    int64_t points, exp;
    bool is_corpse;
} Award;

/* Plural fields are stb_ds arrays. */
typedef struct {
    Summary summary; /* so far, and without its fighters; `ending` is set at the end */
    Fighter *fighters;
    Award *awards;
    Board board;   /* its map is NULL if there is none; its tokens' health may be out of date */
    size_t offset; /* of the first byte not understood so far */

    /* The event last read. One of a kind that this version does not know is a notice. */
    Event event;
    const char *kind, *template;
    int32_t *changed; /* the fighters who are new with it, or whose health has changed */
    bool map_changed, board_changed;

    struct ReadingState *state;
} Reading;

/* The bytes must outlive the reading. False, with the end of a sentence added to `why`, unless
 * they begin as a recording of a known version. Either way, close it. */
bool reading_open(Reading *reading, const void *bytes, size_t length, Buffer *why);

/* False at the end, or at the first thing that is not whole. */
bool reading_next(Reading *reading);
void reading_close(Reading *reading);

/* The place in `fighters` of an event's actor or target, or -1 for nobody. */
int32_t fighter_of(const Role *role);

/* Brings the health on the board's tokens up to date, and returns it. */
const Board *reading_board(Reading *reading);

/* A copy of the summary so far, with its fighters. */
Summary reading_summary(const Reading *reading);

/* These show a recording as an onlooker reads it. The second shows the event last read, and is
 * false if that has nothing to show. The third is for once the reading has ended. */
void reading_show_opening(const Reading *reading, View *view, Screen *screen);
bool reading_show_event(Reading *reading, View *view, Screen *screen);
void reading_show_ending(const Reading *reading, View *view, Screen *screen);

/* Only the words of the event last read, with no health or map. */
void reading_show_text(const Reading *reading, View *view, Screen *screen);

/* One line of a list. */
void summary_show(const Summary *summary, View *view, Screen *screen);

/* Reads all the rest, as the JSON that docs/replays.md describes. Of the view's wording it needs
 * only the keys that begin with "word.". */
void reading_as_json(Reading *reading, View *view, Buffer *out);

#endif
