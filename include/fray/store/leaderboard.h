/* leaderboard.h - ranks every stored character, online or not. */
#ifndef FRAY_STORE_LEADERBOARD_H
#define FRAY_STORE_LEADERBOARD_H

#include "fray/store/store.h"

/* "exp", "level", "gold", "kills" and so on. NULL ends the list. */
extern const char *const LEADERBOARD_MEASURES[];

typedef struct {
    const char *name, *class_id;
    int32_t level;
    int64_t score;
} Leader;

/* The leaders last only for this call. */
typedef void LeadersRead(void *context, const Leader *leaders, size_t count, const char *error);

/* The best `limit` by LEADERBOARD_MEASURES[measure], best first. */
void store_read_leaders(Store *store, int measure, int32_t limit, LeadersRead *read, void *context);

#endif
