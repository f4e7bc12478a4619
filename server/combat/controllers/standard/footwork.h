/* footwork.h - closing in, backing off and shooting between rooms, in the standard controller. */
#ifndef FRAY_STANDARD_FOOTWORK_H
#define FRAY_STANDARD_FOOTWORK_H

#include "fray/combat/feud.h"
#include "fray/combat/standard.h"

/* With auto-move on, takes the turn's step towards the living's preferred reach, if it can. False
 * if the two are no longer fighting afterwards. */
bool step_if_wanted(World *world, Living *living, Living *foe, Feud *feud);

/* A plain attack from where the living stands, which may be a room away. */
void attack_from_here(World *world, Living *living, Living *foe, Feud *feud);

/* Runs through the exit to a foe in the next room. False if it cannot. */
bool charge(World *world, Living *living, Living *foe);

/* The wording of what forbids a shot into the next room, or NULL. */
const char *shot_obstacle(World *world, Living *shooter, Living *target, Direction direction);

#endif
