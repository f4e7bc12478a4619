/* corpse.h - who may take from a corpse, and when it goes. */
#ifndef FRAY_COMBAT_CORPSE_H
#define FRAY_COMBAT_CORPSE_H

#include "fray/world/item.h"

/* The name of whoever bars this living from the corpse, or NULL if it may loot. */
const char *corpse_barred_by(const World *world, const Item *corpse, Living *looter);

/* Call after taking from a corpse or restoring one: a player's decays only once it is empty. */
void corpse_review(World *world, Item *corpse);

#endif
