/* movement.h - walking, following and the way home. */
#ifndef FRAY_ACTION_MOVEMENT_H
#define FRAY_ACTION_MOVEMENT_H

#include "fray/world/living.h"

/* Followers come too. In a fight, this is an attempt to flee that way. */
bool action_walk(World *world, Living *actor, Direction direction);

/* NULL, or the actor itself, stops following. */
bool action_follow(World *world, Living *actor, Living *leader);

/* Stops someone following the actor. */
bool action_lose(World *world, Living *actor, Living *follower);

/* Takes a player to their start room, whenever they could quit. */
bool action_recall(World *world, Living *actor);

#endif
