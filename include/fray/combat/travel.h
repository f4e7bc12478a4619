/* travel.h - changes of room as the game notices them: events, flight, rejoining, aggression. */
#ifndef FRAY_COMBAT_TRAVEL_H
#define FRAY_COMBAT_TRAVEL_H

#include "fray/world/living.h"

/* Puts a living that is in no room into the game. `wording` is what onlookers read, or NULL. */
void combat_enter(World *world, Living *living, Room *room, const char *wording);

/* Moves a living and the pets beside it, out of any fight and with no roll. NO_DIRECTION is a
 * teleport. */
void combat_move(World *world, Living *living, Room *to, Direction direction);

/* Moves a combatant through an open exit towards a foe, without leaving its fight. */
void combat_charge(World *world, Living *living, Direction direction);

/* Clears the queue and tries to flee: at once, or after this round if it has tried already.
 * NO_DIRECTION takes any open exit. False if it cannot even try. */
bool combat_flee(World *world, Living *living, Direction direction);

/* The best DEX modifier among the living's foes. */
int32_t quickest_pursuer(const Living *living);

/* Has the room's aggressive monsters look for a victim soon, as when someone stops hiding. */
void combat_alert_room(World *world, Room *room);

#endif
