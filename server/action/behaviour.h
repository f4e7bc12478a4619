/* behaviour.h - what happens unasked. game.c calls these as livings move and fight. They only
 * start timers, and none of those keeps running where no player is about. */
#ifndef FRAY_ACTION_BEHAVIOUR_H
#define FRAY_ACTION_BEHAVIOUR_H

#include "fray/world/content.h"
#include "fray/world/living.h"

/* Sets wanderers going near a player, hunters after their quarry, and strays on their way home. */
void roaming_notice_arrival(World *world, Living *living);

/* Has the owner's pets catch up with it and join its fight. */
void pets_attend(World *world, Living *owner);

/* Has those of the fighter's party who assist unasked do so. */
void party_rally(World *world, Living *fighter);

/* Restores the room a while after a player's visit. */
void room_schedule_reset(World *world, Room *room);

/* Whether a player is in the room or one step from it. */
bool room_has_player_near(const World *world, const Room *room);

/* Whom a helper in `room` should attack for this fighter, or NULL. */
Living *foe_to_assist_against(const Living *fighter, const Room *room);

/* Ends those of the room's spawn points whose monsters are not in the catalogue. */
void room_keep_spawn_points(World *world, Room *room, const Catalogue *monsters);

#endif
