/* flight.h - the daemon's side of fleeing. */
#ifndef FRAY_COMBAT_FLIGHT_H
#define FRAY_COMBAT_FLIGHT_H

#include "fray/world/living.h"

/* Enemy damage has landed: below its wimpy, the living will flee when the round is over. */
void flight_check_wimpy(World *world, Living *living);

/* A round is over: everyone may try again, and those who have been waiting to do so now. */
void flight_end_round(World *world, Fight *fight);

/* Starts the wait before the living may quit. */
void flight_delay_quit(const World *world, Living *living);

#endif
