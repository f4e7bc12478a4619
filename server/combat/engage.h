/* engage.h - the rules of engagement, for the daemon's own use. */
#ifndef FRAY_COMBAT_ENGAGE_H
#define FRAY_COMBAT_ENGAGE_H

#include "fray/world/living.h"

/* The wording of the reason why the attack is not allowed, or NULL. */
const char *attack_refusal(const World *world, Living *attacker, Living *target);

/* Makes the two foes. `wording` announces it if either is new to the fight. */
bool engage(World *world, Living *attacker, Living *target, const char *wording);

#endif
