/* equipment.h - wielding, wearing and removing. In a fight each waits for a turn and spends it. */
#ifndef FRAY_ACTION_EQUIPMENT_H
#define FRAY_ACTION_EQUIPMENT_H

#include "fray/world/item.h"
#include "fray/world/living.h"

/* `hand` is SLOT_MAIN_HAND, SLOT_OFF_HAND, or SLOT_NONE to put a second weapon in a free off hand
 * and any other in the main hand. Whatever is in the way is put away. */
bool action_wield(World *world, Living *actor, Item *item, Slot hand);

/* A weapon is wielded. */
bool action_wear(World *world, Living *actor, Item *item);
bool action_remove(World *world, Living *actor, Item *item);

/* Whether the item can be worn or wielded with nothing put away. */
bool equipment_has_place_for(const Living *living, const Item *item);

#endif
