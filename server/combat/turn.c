/* turn.c - the default rules for who acts when, and on whom. */
#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/combat/daemon.h"
#include "fray/combat/fight.h"
#include "fray/combat/queue.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "stun.h"

/* A place in the order is one number, so that sorting is cheap: the roll, then the tie-break. Of
 * two that are still equal, whoever joined later goes first. */
enum { INDEX_BITS = 24, TIE_BITS = 16, STARTER_WINS_TIES = (1 << TIE_BITS) - 1 };

/* Lifts the worst roll above the 0 that the surprised get. */
enum { LOWEST_ROLL = 10 };
enum { FEW = 100 };

static bool is_surprised(const Living *living)
{
    LIST_EACH(side, living->combat.feuds)
        if (feud_is_open_to(side->feud, living))
            return false;
    return true;
}

static uint64_t roll_place(World *world, const Fight *fight, const Living *living, Throw *throw)
{
    uint32_t roll =
        (uint32_t)(LOWEST_ROLL + throw_die(throw, 20) + living_modifier(living, STAT_DEX));
    uint32_t tie_break = (uint32_t)throw_die(throw, STARTER_WINS_TIES - 1);
    if (fight->round == 1 && SAME_ID(living->id, fight->starter)) {
        roll += (uint32_t)world_tuning(world)->fight.starter_initiative;
        tie_break = STARTER_WINS_TIES;
    }
    if (fight->has_surprise && is_surprised(living))
        roll = 0;
    return roll << TIE_BITS | tie_break;
}

static int highest_first(const void *left, const void *right)
{
    return *(const uint64_t *)left > *(const uint64_t *)right ? -1 : 1;
}

/* For a few, qsort() would cost more than their swings. `places[-1]` outranks them all. */
static void sort_places(uint64_t *places, size_t count)
{
    if (count > FEW) {
        qsort(places, count, sizeof *places, highest_first);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        uint64_t place = places[i];
        uint64_t *at = &places[i];
        for (; at[-1] < place; at--)
            at[0] = at[-1];
        *at = place;
    }
}

OUT_OF_LINE ALL_INLINE static void order_crowd(World *world, Fight *fight)
{
    CombatDaemon *daemon = world->combat;
    size_t count = arrlenu(fight->members);
    ARRAY_CLEAR(daemon->initiative);
    arrput(daemon->initiative, UINT64_MAX);
    uint64_t *places = arraddnptr(daemon->initiative, count);
    for (size_t i = 0; i < count; i++) {
        Throw throw = dice_throw(&fight->dice);
        places[i] = roll_place(world, fight, fight->members[i], &throw) << INDEX_BITS | i;
    }
    sort_places(places, count);
    arrsetlen(fight->order, count);
    for (size_t i = 0; i < count; i++)
        fight->order[i] = fight->members[places[i] & ((1U << INDEX_BITS) - 1)]->id;
}

/* Most fights are duels. */
static void order_duel(World *world, Fight *fight)
{
    const Living *first = fight->members[0];
    const Living *second = fight->members[1];
    Throw throw = dice_throw(&fight->dice);
    uint64_t first_place = roll_place(world, fight, first, &throw);
    bool second_leads = roll_place(world, fight, second, &throw) >= first_place;
    if (arrlen(fight->order) != 2)
        arrsetlen(fight->order, 2);
    fight->order[second_leads] = first->id;
    fight->order[!second_leads] = second->id;
}

void fight_roll_initiative(World *world, Fight *fight)
{
    if (arrlen(fight->members) == 2)
        order_duel(world, fight);
    else
        order_crowd(world, fight);
}

/* One lost turn pays for both a failed flight and a stun. */
RARE static bool forfeit_turn(World *world, Living *living)
{
    bool lost = living->combat.loses_turn;
    living->combat.loses_turn = false;
    return effect_spend_stun(world, living) || lost;
}

bool turn_begin(World *world, Living *living)
{
    CombatState *combat = &living->combat;
    if (!combat->foe_count || living_is_passive(living) || world->now < combat->next_turn_at)
        return false;
    combat->next_turn_at = world->now + world->round_ms;
    if (combat->loses_turn || combat->condition.stunned)
        return !forfeit_turn(world, living);
    return true;
}

void fight_run_turns(World *world, Fight *fight, void (*act)(World *world, Living *living))
{
    ARRAY_EACH(id, fight->order) {
        Living *living = living_find(world, *id);
        bool is_here =
            living && (living->combat.fight == fight || fights_under(living, fight->controller));
        if (!is_here || !turn_begin(world, living))
            continue;
        bool has_orders = arrlen(living->combat.queue) > 0;
        if (!has_orders || (!queue_run(world, living) && living->combat.foe_count))
            act(world, living);
    }
}

/* Of two that threaten alike, the one of higher level. */
static const FeudSide *greatest_threat(const World *world, const Living *living)
{
    const FeudSide *worst = NULL;
    int64_t worst_danger = -1;
    LIST_EACH(side, living->combat.feuds) {
        if (!feud_is_open_to(side->feud, living))
            continue;
        int64_t danger = ((int64_t)feud_threat(world, side) << 32) + side->opponent->level;
        if (danger > worst_danger) {
            worst = side;
            worst_danger = danger;
        }
    }
    return worst;
}

Living *turn_choose_target(World *world, Living *living)
{
    CombatState *combat = &living->combat;
    if (combat->target || !living->tactics.auto_attack)
        return combat->target;
    const FeudSide *worst = greatest_threat(world, living);
    if (!worst)
        return NULL;
    combat->last_foe = worst->opponent;
    combat->last_feud = worst->feud;
    return combat->target = worst->opponent;
}
