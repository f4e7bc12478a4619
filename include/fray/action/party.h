/* party.h - forming parties, which takes the consent of both sides, and fighting side by side. */
#ifndef FRAY_ACTION_PARTY_H
#define FRAY_ACTION_PARTY_H

#include "fray/world/living.h"

/* A player with this note joins their party's fights unasked. */
#define NOTE_AUTO_ASSIST "autoassist"

bool action_party_invite(World *world, Living *actor, Living *guest);

/* These answer the latest invitation. */
bool action_party_accept(World *world, Living *actor);
bool action_party_decline(World *world, Living *actor);

bool action_party_leave(World *world, Living *actor);
bool action_party_kick(World *world, Living *actor, Living *member);

/* Attacks whoever the ally is fighting. NULL picks a party member or pet that is in a fight. */
bool action_assist(World *world, Living *actor, Living *ally);

#endif
