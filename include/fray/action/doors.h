/* doors.h - opening, closing and locking doors and the lids of containers. */
#ifndef FRAY_ACTION_DOORS_H
#define FRAY_ACTION_DOORS_H

#include "fray/world/item.h"
#include "fray/world/living.h"

typedef enum { LATCH_OPEN, LATCH_CLOSE, LATCH_LOCK, LATCH_UNLOCK, LATCH_COUNT } Latch;
extern const char *const LATCH_NAMES[];

/* With the key, opening unlocks first and locking closes first. */
bool action_work_door(World *world, Living *actor, Direction direction, Latch latch);
bool action_work_lid(World *world, Living *actor, Item *container, Latch latch);

/* Sets both sides of a door, with no rule and no event. Does nothing where there is no door. */
void door_set(World *world, Room *room, Direction direction, DoorState state);

/* The same for a container. */
void lid_set(World *world, Item *container, DoorState state);

#endif
