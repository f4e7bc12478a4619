/* trading.h - what shops, healers and trainers share. */
#ifndef FRAY_ACTION_TRADING_H
#define FRAY_ACTION_TRADING_H

#include "fray/world/living.h"

/* Takes the price from the actor, or says that it is too much. Call it after every other check. */
bool pay(World *world, Living *actor, int64_t price);

#endif
