/* footwork.h - closing in, backing off and shooting between rooms, in the standard controller. */
#ifndef FRAY_STANDARD_FOOTWORK_H
#define FRAY_STANDARD_FOOTWORK_H

#include "fray/combat/feud.h"
#include "fray/combat/standard.h"

/* With auto-move on, takes the turn's step towards the living's preferred reach, if it can. False
 * if the two are no longer fighting afterwards. */
bool step_if_wanted(World *world, Living *living, Living *foe, Feud *feud);

/* A plain attack on a foe in the same room, from where the living stands. */
void attack_from_here(World *world, Living *living, Living *foe, Feud *feud);

/* Runs through the exit to a foe in the next room. False if it cannot. */
bool charge(World *world, Living *living, Living *foe);

/* A plain attack on a foe in the next room, if the living has a bow and a clear shot. */
void attack_through_exit(World *world, Living *living, Living *foe);

#endif
