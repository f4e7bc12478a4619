/* take.h - turns one fight's events into the bytes of its recording. It does no I/O. */
#ifndef FRAY_RECORD_TAKE_H
#define FRAY_RECORD_TAKE_H

#include "fray/combat/board.h"
#include "fray/combat/fight.h"
#include "fray/record/summary.h"

typedef struct Take {
    Buffer pending; /* whoever stores the recording takes bytes from here */
    Time last_time;
    LivingId *cast;
    uint64_t *terms; /* the hashes of the latest words and phrases written */
    uint32_t terms_forgotten;
    const BattleMap *map; /* the last one written; only ever compared */
} Take;

/* Whether an event of a fight belongs in its recording. Talk, and what only one player reads, do
 * not. */
bool event_is_recorded(const Event *event);

/* `take` is zeroed. `started_at` is in Unix seconds. */
void take_begin(Take *take, const World *world, const Fight *fight, int64_t started_at);
void take_add(Take *take, const World *world, const Event *event);

/* Frees all but `pending`. */
void take_end(Take *take, Ending ending);

#endif
