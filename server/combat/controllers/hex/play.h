/* play.h - what a combatant does with its turn. It is on the map, and has been given its points. */
#ifndef FRAY_HEX_PLAY_H
#define FRAY_HEX_PLAY_H

#include "fray/combat/queue.h"
#include "fray/world/battle_map.h"

/* A monster's turn, and a player's whose time is up: the best move, then an attack. */
void play_by_default(World *world, Living *living);

/* Carries out its queue as far as the points go. True if that ends the turn. */
bool play_orders(World *world, Living *living);

/* The orders that only this controller has. Any other takes the place of the turn's attack. */
Order order_to_move(Hex hex);
Order order_to_step(HexSide side);
Order order_to_attack(const Living *target);
Order order_to_end_turn(void);

#endif
