/* round.h - a fight's clock. */
#ifndef FRAY_COMBAT_ROUND_H
#define FRAY_COMBAT_ROUND_H

#include "fray/combat/fight.h"

void fight_schedule_round(World *world, Fight *fight, Time due);

/* After this step, takes out those left with no foes, and ends the fight if that is everyone. */
void fight_review_soon(World *world, Fight *fight);

#endif
