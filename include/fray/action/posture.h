/* posture.h - resting, sleeping, standing and hiding. */
#ifndef FRAY_ACTION_POSTURE_H
#define FRAY_ACTION_POSTURE_H

#include "fray/world/living.h"

bool action_take_posture(World *world, Living *actor, Posture posture);

/* The sleeper may be the actor. */
bool action_wake(World *world, Living *actor, Living *sleeper);

/* Lasts until the actor moves, speaks or handles something. */
bool action_hide(World *world, Living *actor);

#endif
