/* fatigue.h - effort, recovery and training. Recovery is worked out when it is next needed, so an
 * idle living has no timer. */
#ifndef FRAY_COMBAT_FATIGUE_H
#define FRAY_COMBAT_FATIGUE_H

#include "fray/world/living.h"

typedef enum { FRESH, TIRED, EXHAUSTED } Weariness;

/* The living's fatigue with the time since `as_of` counted. This is what to show or store. */
Fatigue fatigue_now(const World *world, const Living *living);

/* No cap: it is what `spent` is measured against. */
int32_t fatigue_limit(const World *world, const Living *living);

/* What fatigue takes from the chance to hit, out of 100. */
int32_t fatigue_penalty(const World *world, const Living *living);

/* How tired the living looks to others: FRESH while it conceals it. */
Weariness fatigue_apparent(const World *world, const Living *living);

void fatigue_spend(World *world, Living *living, int32_t cost);

#endif
