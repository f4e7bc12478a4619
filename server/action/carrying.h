/* carrying.h - the rules that every move of an item or of gold obeys. Like an action, each check
 * tells the actor why not, and takes NULL for something that has gone since it was asked for. */
#ifndef FRAY_ACTION_CARRYING_H
#define FRAY_ACTION_CARRYING_H

#include "fray/world/item.h"
#include "fray/world/living.h"

bool is_held_by(World *world, Living *actor, const Item *item);

/* Held, on the floor, or in a container that the actor may take from. */
bool is_within_reach(World *world, Living *actor, const Item *item);

/* Whether `bearer`, who may be the actor, can carry this much more. */
bool can_bear(World *world, Living *actor, const Living *bearer, const char *name, int32_t weight,
              int32_t count);

/* The same, silently: the wording of the refusal, or NULL. */
const char *why_not_bear(const World *world, const Living *bearer, int32_t weight, int32_t count);

/* Whether things may be put into it. */
bool may_fill(World *world, Living *actor, const Item *container);

/* Whether the actor may hand things to the receiver at all. */
bool may_give_to(World *world, Living *actor, const Living *receiver);

/* Call after taking from a container: an empty corpse can decay. */
void note_taken_from(World *world, Item *container);

/* Call before adding to a container: what a player leaves in it has to survive a restart. */
void note_filled_by(World *world, const Living *actor, Item *container);

#endif
