/* The standard controller: initiative each round, and on each turn a step and an attack. */
#include "footwork.h"
#include "fray/combat/fight.h"
#include "fray/combat/special.h"
#include "steps.h"

/* A monster always comes for whoever is a room away. A player with a bow shoots back. */
static bool wants_to_charge(const Living *living)
{
    return !living->player ||
           (living->tactics.auto_move && preferred_reach(living) != REACH_RANGED);
}

/* A living goes for the same foe turn after turn, and may have hundreds of feuds. */
static Feud *feud_with_foe(const World *world, Living *living, const Living *foe)
{
    CombatState *combat = &living->combat;
    if (combat->last_foe != foe) {
        combat->last_foe = foe;
        combat->last_feud = feud_between(world, living, foe);
    }
    return combat->last_feud;
}

static void act(World *world, Living *living)
{
    Living *foe = turn_choose_target(world, living);
    if (!foe)
        return;
    if (living->room != foe->room) {
        if (!wants_to_charge(living) || !charge(world, living, foe))
            attack_through_exit(world, living, foe);
        return;
    }
    Feud *feud = feud_with_foe(world, living, foe);
    if (living->def && living->def->specials &&
        (special_try_one(world, living, foe) || !still_fighting(living, foe)))
        return;
    if (step_if_wanted(world, living, foe, feud))
        attack_from_here(world, living, foe, feud);
}

ALL_INLINE static Time next_round(World *world, Fight *fight)
{
    fight_roll_initiative(world, fight);
    fight_run_turns(world, fight, act);
    return ROUND_DONE;
}

static void join(World *world, Fight *fight, Living *living)
{
    living->combat.footing = (Footing){.stepped_at = TIME_NEVER};
}

static void engage(World *world, Feud *feud, Living *attacker, Living *target)
{
    feud->distance = preferred_reach(attacker);
}

/* A special's weapon gets the same step that a plain attack would. A spell needs none. */
static int32_t strike(World *world, Living *attacker, Living *target, const Strike *how)
{
    Feud *feud = feud_between(world, attacker, target);
    if (attacker->room != target->room)
        return -1;
    if (!strike_is_spell(how) && !step_if_wanted(world, attacker, target, feud))
        return -1;
    if (!strike_is_spell(how) && !weapon_reaches(preferred_reach(attacker), feud->distance))
        NOTIFY(world, attacker, WORDING("step.out_of_reach"), .target = role_of(target));
    return blow_strike(world, attacker, target, &(Position){.distance = feud->distance}, how);
}

const Controller STANDARD_CONTROLLER = {
    .name = "standard",
    .evaluate_start = fight_has_combatants,
    .next_round = next_round,
    .evaluate_end = fight_has_no_hostilities,
    .join = join,
    .engage = engage,
    .strike = strike,
};
