/* roster.h - the making of fights, and who is in each. */
#ifndef FRAY_COMBAT_ROSTER_H
#define FRAY_COMBAT_ROSTER_H

#include "fray/combat/fight.h"

/* With no members, and no round due yet. */
Fight *fight_create(World *world, const Controller *controller, Room *room, Dice *seed);

/* Scripts hear of the start and the end only of a fight that has got this far. */
void fight_mark_begun(World *world, Fight *fight);

/* Takes a fight that has no members off the daemon's list, and has it freed after the step. */
void fight_close(World *world, Fight *fight);

void fight_free(World *world, Fight *fight);

/* Only the memory. */
void fight_discard(Fight *fight);

/* The living is in no fight. */
void fight_admit(World *world, Fight *fight, Living *living);

/* Returns the older of the two, which goes on. */
Fight *fights_merge(World *world, Fight *a, Fight *b);

/* Gives each connected group but the first a fight of its own. The fight has members. */
void fight_split(World *world, Fight *fight);

#endif
