/* pets.h - monsters that follow a player and fight for them. */
#ifndef FRAY_ACTION_PETS_H
#define FRAY_ACTION_PETS_H

#include "fray/world/living.h"

typedef enum { PET_FOLLOW, PET_STAY, PET_ATTACK, PET_RETURN_GEAR, PET_ORDER_COUNT } PetOrder;
extern const char *const PET_ORDER_NAMES[];

/* A new pet beside its owner, with no gear or gold. It checks no rule. */
Living *pet_create(World *world, Living *owner, const MonsterDef *def);

/* `target` is for PET_ATTACK. */
bool action_order_pet(World *world, Living *actor, Living *pet, PetOrder order, Living *target);

/* The pet leaves the game from wherever it is, and its owner gets what it carried. */
bool action_dismiss_pet(World *world, Living *actor, Living *pet);

#endif
