/* The attacking half of a stance. */
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/skill.h"
#include "steps.h"

int32_t burden_of(const Living *living)
{
    return max32(0, living->load - living->stats[STAT_STR]);
}

/* A lone weapon leads, whichever hand it is in. */
static void take_up_weapons(Stance *stance, const Living *living)
{
    bool armed = !living->combat.condition.disarmed;
    Item *first = armed ? living_weapon_in(living, SLOT_MAIN_HAND) : NULL;
    Item *second = armed ? living_weapon_in(living, SLOT_OFF_HAND) : NULL;
    if (!first) {
        first = second;
        second = NULL;
    }
    stance->main_hand.item = first;
    stance->main_hand.weapon = first ? first->def->weapon : living_natural_weapon(living);
    stance->off_hand.item = second;
    stance->off_hand.weapon = second ? second->def->weapon : NULL;
    stance->off_hand_attacks = second && living->tactics.defence != DEFENCE_PARRY;

    stance->reach = stance->main_hand.weapon->reach;
    if (stance->off_hand_attacks && stance->off_hand.weapon->reach > stance->reach)
        stance->reach = stance->off_hand.weapon->reach;
}

Reach preferred_reach(const Living *living)
{
    if (living->combat.known_stance)
        return living->combat.known_stance->reach;
    Stance stance;
    take_up_weapons(&stance, living);
    return stance.reach;
}

bool attacks_twice(const Living *living)
{
    if (living->combat.known_stance)
        return living->combat.known_stance->off_hand_attacks;
    Stance stance;
    take_up_weapons(&stance, living);
    return stance.off_hand_attacks;
}

/* Its item, skill, stat and damage_percent are set. */
static void complete_arm(Arm *arm, const StandardTuning *rules, const Living *living)
{
    int32_t weight = burden_of(living) + (arm->item ? arm->item->def->weight : 0);
    int32_t experience = (living->level - 1) * rules->damage.level_percent / D100;
    arm->attack_skill = rules->attack.base + living->skills[arm->skill] / rules->skill.per_point;
    arm->base_damage = damage_scaled(arm->stat + experience, arm->damage_percent);
    arm->cost = rules->fatigue.per_swing + weight / rules->fatigue.weight_per_point;
}

static void ready_weapon(Arm *arm, const StandardTuning *rules, const Living *living,
                         int32_t hand_percent)
{
    Reach reach = arm->weapon->reach;
    arm->skill = (Skill)reach;
    arm->range = rules->to_hit.range[reach];
    arm->two_weapons = 0;
    arm->stat = living_modifier(living, STAT_STR);
    arm->damage_percent = percent_of(rules->damage.class_percent[reach], hand_percent);
    complete_arm(arm, rules, living);
}

Arm spell_arm(const World *world, const Living *caster)
{
    const StandardTuning *rules = standard_rules(world);
    Arm arm = {.weapon = living_natural_weapon(caster),
               .skill = SKILL_RANGED,
               .range = rules->to_hit.spell,
               .stat = living_modifier(caster, STAT_INT),
               .damage_percent = D100};
    complete_arm(&arm, rules, caster);
    return arm;
}

static void ready_off_hand(Stance *stance, const World *world, const Living *living)
{
    const StandardTuning *rules = standard_rules(world);
    Rank rank = skill_rank(world, living->skills[SKILL_TWO_WEAPONS]);
    ready_weapon(&stance->off_hand, rules, living, rules->damage.off_hand_percent);
    stance->off_hand.two_weapons = -rules->two_weapons.off_hand[rank];
    stance->main_hand.two_weapons =
        -percent_of(rules->two_weapons.main_hand[rank],
                    stance->off_hand_attacks ? D100 : rules->two_weapons.parrying_percent);
}

OUT_OF_LINE ALL_INLINE const Stance *stance_work_out(const World *world, Living *living,
                                                     Stance *scratch)
{
    Stance *stance = scratch;
    if (world->combat->sparring) {
        if (!living->combat.stance)
            living->combat.stance = memory_zeroed(sizeof *stance);
        stance = living->combat.stance;
        living->combat.known_stance = stance;
    }
    const StandardTuning *rules = standard_rules(world);
    const Condition *condition = &living->combat.condition;
    take_up_weapons(stance, living);
    ready_weapon(&stance->main_hand, rules, living, D100);
    if (stance->off_hand.weapon)
        ready_off_hand(stance, world, living);
    stance->effort = rules->fatigue.per_attack - living_modifier(living, STAT_DEX);
    stance->tireless = fatigue_allowance(rules, living);
    stance->attack_general = condition->attack + condition->general / PERCENT_PER_PIP;
    stance->attack_weight = -burden_of(living) / rules->attack.weight_per_point;
    stance_take_guard(stance, rules, living);
    return stance;
}
