/* tally.h - folds a fight's figures into the party's and the lifetime's. */
#ifndef FRAY_COMBAT_TALLY_H
#define FRAY_COMBAT_TALLY_H

#include "fray/world/living.h"

/* Call after adding to `combat.tally`. In a fight it waits for the living to leave. */
void tally_settle(const World *world, Living *living);

#endif
