/* turn.c - the default rules for who acts when, and on whom. */
#include <stdlib.h>

#include "fray/combat/fight.h"
#include "fray/combat/queue.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "stun.h"

/* A place in the order is one number, so that sorting is cheap and no two are equal: the roll, then
 * the tie-break, then the member's index. */
enum { INDEX_BITS = 24, TIE_BITS = 16, STARTER_WINS_TIES = (1 << TIE_BITS) - 1 };

/* Lifts the worst roll above the 0 that the surprised get. */
enum { LOWEST_ROLL = 10 };

static bool is_surprised(const Living *living)
{
    ARRAY_EACH(feud, living->combat.feuds)
        if ((*feud)->engaged && (*feud)->unaware != living)
            return false;
    return true;
}

static uint64_t roll_place(World *world, Fight *fight, ptrdiff_t index)
{
    const Living *living = fight->members[index];
    int32_t roll = LOWEST_ROLL + dice_die(&fight->dice, 20) + living_modifier(living, STAT_DEX);
    int32_t tie_break = dice_die(&fight->dice, STARTER_WINS_TIES - 1);
    if (fight->round == 1 && SAME_ID(living->id, fight->starter)) {
        roll += world_tuning(world)->fight.starter_initiative;
        tie_break = STARTER_WINS_TIES;
    }
    if (fight->has_surprise && is_surprised(living))
        roll = 0;
    return (((uint64_t)roll << TIE_BITS | (uint64_t)tie_break) << INDEX_BITS) | (uint64_t)index;
}

static int highest_first(const void *left, const void *right)
{
    return *(const uint64_t *)left > *(const uint64_t *)right ? -1 : 1;
}

void fight_roll_initiative(World *world, Fight *fight)
{
    ptrdiff_t count = arrlen(fight->members);
    ARRAY_CLEAR(fight->initiative);
    for (ptrdiff_t i = 0; i < count; i++)
        arrput(fight->initiative, roll_place(world, fight, i));

    /* Most fights are duels, where qsort() would cost more than the swings. */
    uint64_t *places = fight->initiative;
    if (count > 2) {
        qsort(places, (size_t)count, sizeof *places, highest_first);
    } else if (count == 2 && places[1] > places[0]) {
        uint64_t second = places[0];
        places[0] = places[1];
        places[1] = second;
    }

    ARRAY_CLEAR(fight->order);
    ARRAY_EACH(place, places)
        arrput(fight->order, fight->members[*place & ((1U << INDEX_BITS) - 1)]->id);
}

bool turn_begin(World *world, Living *living)
{
    CombatState *combat = &living->combat;
    if (!combat->foe_count || living_is_passive(living) || world->now < combat->next_turn_at)
        return false;
    combat->next_turn_at = world->now + world->round_ms;
    bool lost = combat->loses_turn;
    combat->loses_turn = false;
    return !(combat->effects && effect_spend_stun(world, living)) && !lost;
}

void fight_run_turns(World *world, Fight *fight, void (*act)(World *world, Living *living))
{
    ARRAY_EACH(id, fight->order) {
        Living *living = living_find(world, *id);
        if (!living || !turn_begin(world, living))
            continue;
        if (!queue_run(world, living) && living->combat.foe_count)
            act(world, living);
    }
}

Living *turn_choose_target(World *world, Living *living)
{
    CombatState *combat = &living->combat;
    if (combat->target || !living->tactics.auto_attack)
        return combat->target;

    int32_t worst_threat = 0;
    ARRAY_EACH(feud, combat->feuds) {
        if (!(*feud)->engaged || (*feud)->unaware == living)
            continue;
        Living *foe = feud_other(*feud, living);
        int32_t threat = feud_threat(world, *feud, foe);
        if (!combat->target || threat > worst_threat ||
            (threat == worst_threat && foe->level > combat->target->level)) {
            combat->target = foe;
            worst_threat = threat;
        }
    }
    return combat->target;
}
