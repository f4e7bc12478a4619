/* effects.h - timed effects. They count down in rounds, in a fight or out of one. */
#ifndef FRAY_COMBAT_EFFECTS_H
#define FRAY_COMBAT_EFFECTS_H

#include "fray/world/living.h"

/* One that is already there lasts the longer of the two times. `source` may be NULL; it is
 * credited with the damage. Making the two foes is up to the caller. */
void effect_add(World *world, Living *target, const EffectDef *def, int32_t rounds, Living *source);

/* The same with no event, for a stored character. */
void effect_restore(World *world, Living *target, Effect effect);

/* False if it was not there. */
bool effect_remove(World *world, Living *target, const EffectDef *def);

/* NULL if absent. */
const Effect *effect_find(const Living *living, const EffectDef *def);

#endif
