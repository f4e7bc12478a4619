/* party.h - players who share points, corpses and a channel. The rules are in action/. */
#ifndef FRAY_WORLD_PARTY_H
#define FRAY_WORLD_PARTY_H

#include "fray/world/types.h"

struct Party {
    PartyId id;
    Living **members; /* the leader first */
    Tally tally;
};

/* Founds the leader's party if there is none. The member is in no party. */
void party_add(World *world, Living *leader, Living *member);

/* Does nothing to a living in no party. A party left with one member ends. */
void party_remove(World *world, Living *member);

/* The same living, a pet and its owner, or members of one party and their pets. */
bool livings_are_allies(const World *world, Living *a, Living *b);

/* A zeroed owner id sets the pet free. */
void pet_set_owner(World *world, Living *pet, LivingId owner);

#endif
