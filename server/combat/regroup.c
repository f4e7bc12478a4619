/* regroup.c - keeps each fight one connected group, by merging and splitting. */
#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/world/world.h"
#include "roster.h"
#include "round.h"

static void transfer(Living *living, Fight *to)
{
    living->combat.fight = to;
    to->has_runners |= living->combat.flight.wanted || living->combat.flight.tried;
    arrput(to->members, living);
}

RARE Fight *fights_merge(World *world, Fight *a, Fight *b)
{
    Fight *older = a->number < b->number ? a : b;
    Fight *younger = older == a ? b : a;
    EMIT(world, .kind = EVENT_FIGHT_MERGE, .audience = TO_FIGHT, .room = younger->room,
         .fight = younger, .amount = older->number);
    ARRAY_EACH(member, younger->members)
        transfer(*member, older);
    ARRAY_CLEAR(younger->members);
    while (arrlen(younger->watchers))
        fight_watch(younger->watchers[0], older);
    older->has_surprise |= younger->has_surprise;
    if (younger->may_have_split)
        fight_review_soon(world, older);
    fight_close(world, younger);
    return older;
}

/* Puts `first` in the fight, with all who are connected to it and in none, and counts them. Mostly
 * the group is `everyone` there is, and is found long before all feuds have been followed. */
static size_t gather_group(CombatDaemon *daemon, Fight *fight, Living *first, size_t everyone)
{
    arrsetlen(daemon->group, everyone);
    Living **group = daemon->group;
    size_t found = 0;
    first->combat.fight = fight;
    group[found++] = first;
    for (size_t i = 0; i < found && found < everyone; i++) {
        LIST_EACH(side, group[i]->combat.feuds) {
            if (!side->opponent->combat.fight && side->feud->engaged) {
                side->opponent->combat.fight = fight;
                group[found++] = side->opponent;
            }
        }
    }
    return found;
}

RARE static Fight *branch_off(World *world, Fight *parent, Room *room)
{
    Fight *fight = fight_create(world, parent->controller, room, &parent->dice);
    fight->starter = parent->starter;
    fight->round = parent->round;
    fight->quiet_rounds = parent->quiet_rounds;
    fight_mark_begun(world, fight);
    fight_schedule_round(world, fight, world->now + world->round_ms);
    return fight;
}

OUT_OF_LINE ALL_INLINE void fight_split(World *world, Fight *fight)
{
    Living **everyone = fight->members;
    size_t count = arrlenu(everyone);
    ARRAY_EACH(living, everyone)
        (*living)->combat.fight = NULL;
    if (gather_group(world->combat, fight, everyone[0], count) == count)
        return;

    Fight **branches = NULL;
    ARRAY_EACH(living, everyone) {
        if (!(*living)->combat.fight) {
            arrput(branches, branch_off(world, fight, (*living)->room));
            gather_group(world->combat, arrlast(branches), *living, count);
        }
    }
    /* Listed afresh, so that each fight keeps the order of joining. */
    fight->members = NULL;
    ARRAY_EACH(living, everyone)
        transfer(*living, (*living)->combat.fight);
    ARRAY_EACH(branch, branches)
        EMIT(world, .kind = EVENT_FIGHT_SPLIT, .audience = TO_FIGHT,
             .wording = WORDING("fight.splits"), .room = (*branch)->room, .fight = *branch,
             .detail = fight->controller->name, .amount = fight->number);
    arrfree(branches);
    arrfree(everyone);
}
