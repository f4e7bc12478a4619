/* stun.h - effects that cost turns. In a fight they count down by turns lost, not by the clock. */
#ifndef FRAY_COMBAT_STUN_H
#define FRAY_COMBAT_STUN_H

#include "fray/world/living.h"

/* NULL if it is not stunned. */
Effect *effect_find_stun(const Living *living);

/* True if the living loses this turn. */
bool effect_spend_stun(World *world, Living *living);

#endif
