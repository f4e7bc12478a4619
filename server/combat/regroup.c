/* regroup.c - keeps each fight one connected group, by merging and splitting. */
#include <stdlib.h>

#include "fray/base/inlining.h"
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

OUT_OF_LINE Fight *fights_merge(World *world, Fight *a, Fight *b)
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

/* Breadth first, with the fight's own list of members as the queue. Mostly the group is `everyone`
 * there is, and is found long before all feuds have been followed. */
static void gather_group(Fight *fight, Living *first, ptrdiff_t everyone)
{
    transfer(first, fight);
    for (ptrdiff_t i = 0; i < arrlen(fight->members) && arrlen(fight->members) < everyone; i++) {
        const Living *member = fight->members[i];
        ARRAY_EACH(feud, member->combat.feuds) {
            Living *foe = feud_other(*feud, member);
            if ((*feud)->engaged && !foe->combat.fight)
                transfer(foe, fight);
        }
    }
    ARRAY_CLEAR(fight->members);
}

OUT_OF_LINE static Fight *branch_off(World *world, Fight *parent, Room *room)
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
    Fight **branches = NULL;
    fight->members = NULL;
    arrsetcap(fight->members, arrlenu(everyone));
    ARRAY_EACH(living, everyone)
        (*living)->combat.fight = NULL;
    ARRAY_EACH(living, everyone) {
        if (living == everyone) {
            gather_group(fight, *living, arrlen(everyone));
        } else if (!(*living)->combat.fight) {
            arrput(branches, branch_off(world, fight, (*living)->room));
            gather_group(arrlast(branches), *living, arrlen(everyone));
        }
    }
    /* Listed afresh, so that each fight keeps the order of joining. */
    ARRAY_EACH(living, everyone)
        transfer(*living, (*living)->combat.fight);
    ARRAY_EACH(branch, branches)
        EMIT(world, .kind = EVENT_FIGHT_SPLIT, .audience = TO_FIGHT,
             .wording = WORDING("fight.splits"), .room = (*branch)->room, .fight = *branch,
             .detail = fight->controller->name, .amount = fight->number);
    arrfree(branches);
    arrfree(everyone);
}
