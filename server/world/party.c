#include "fray/world/party.h"

#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/world/item.h"
#include "fray/world/living.h"
#include "fray/world/world.h"

static void enrol(Party *party, Living *member)
{
    member->party = party;
    arrput(party->members, member);
}

void party_add(World *world, Living *leader, Living *member)
{
    if (!leader->party) {
        Party *party = memory_zeroed(sizeof *party);
        party->id.handle = pool_add(&world->parties, party);
        enrol(party, leader);
    }
    enrol(leader->party, member);
}

void party_remove(World *world, Living *member)
{
    Party *party = member->party;
    if (!party)
        return;
    member->party = NULL;
    ARRAY_REMOVE(party->members, member);
    if (arrlen(party->members) > 1)
        return;
    ARRAY_EACH(last, party->members)
        (*last)->party = NULL;
    pool_remove(&world->parties, party->id.handle);
    arrfree(party->members);
    free(party);
}

bool livings_are_allies(const World *world, Living *a, Living *b)
{
    a = living_master(world, a);
    b = living_master(world, b);
    return a == b || (a->party && a->party == b->party);
}

static void strike_off(Living *owner, const Living *pet)
{
    for (ptrdiff_t i = 0; i < arrlen(owner->pets); i++) {
        if (SAME_ID(owner->pets[i], pet->id)) {
            arrdel(owner->pets, i);
            return;
        }
    }
}

void pet_set_owner(World *world, Living *pet, LivingId owner)
{
    Living *before = living_find(world, pet->owner);
    Living *after = living_find(world, owner);
    if (before == after)
        return;
    if (before) {
        strike_off(before, pet);
        living_touch_urgently(world, before);
    }
    pet->owner = after ? owner : (LivingId){0};
    if (after) {
        arrput(after->pets, pet->id);
        living_touch_urgently(world, after);
    }
    /* What it carries is stored under its owner. */
    if ((before && before->player) || (after && after->player)) {
        LIST_EACH(item, pet->items)
            item_make_lasting(world, item);
    }
}
