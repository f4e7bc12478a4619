/* death.h - the one death path. */
#ifndef FRAY_COMBAT_DEATH_H
#define FRAY_COMBAT_DEATH_H

#include "fray/world/living.h"

/* The victim has just been brought to 0 health. `killer` may be NULL. */
void combat_defeat(World *world, Living *victim, Living *killer);

/* Leaves the victim's corpse in its room, with its gold and, unless it keeps it, its gear. */
Item *corpse_create(World *world, Living *victim, bool keeps_gear);

/* Reserves a monster's corpse for `owner` and their party. False if claims do not apply. */
bool corpse_claim(World *world, Item *corpse, Living *owner);

#endif
