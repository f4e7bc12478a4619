/* standard.h - the controller that runs a fight unless the room prefers another, and the moves that
 * only it has. A function that returns false has told the actor why. */
#ifndef FRAY_COMBAT_STANDARD_H
#define FRAY_COMBAT_STANDARD_H

#include "fray/combat/controller.h"

extern const Controller STANDARD_CONTROLLER;

typedef enum { STEP_CLOSER = -1, STEP_BACK = 1 } Step;

/* Queues a step towards or away from the living's target, followed by a plain attack. */
bool standard_order_step(World *world, Living *living, Step step);

/* Attacks with a ranged weapon: a living beyond an exit or, for NO_DIRECTION, in the same room. */
bool standard_shoot(World *world, Living *shooter, Living *target, Direction direction);

#endif
