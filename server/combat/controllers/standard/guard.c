/* The defending half of a stance: the three styles of defence, and armour. */
#include "steps.h"

static const Guard NO_USE = {.style = DEFENCE_AUTO};

static bool can_parry_with(const Item *weapon)
{
    return weapon && weapon->def->weapon->reach != REACH_RANGED;
}

static int32_t worn_armour(const Living *living, Slot slot)
{
    return living->equipment[slot] ? living->equipment[slot]->def->armour : 0;
}

static int32_t natural_armour(const Living *living)
{
    return living->def ? living->def->armour : 0;
}

static int32_t total_armour(const Living *living)
{
    int32_t armour = natural_armour(living);
    for (Slot slot = SLOT_MAIN_HAND; slot < SLOT_COUNT; slot++)
        armour += worn_armour(living, slot);
    return armour;
}

bool can_defend_by(const Living *living, Defence style)
{
    if (style == DEFENCE_PARRY)
        return can_parry_with(living_weapon_in(living, SLOT_MAIN_HAND)) ||
               can_parry_with(living_weapon_in(living, SLOT_OFF_HAND));
    return style != DEFENCE_BLOCK || total_armour(living) > 0;
}

static Guard parry(const StandardTuning *rules, const Living *living, const Stance *stance)
{
    bool spare = can_parry_with(stance->off_hand.item) && !stance->off_hand_attacks;
    if (!spare && !can_parry_with(stance->main_hand.item))
        return NO_USE;
    return (Guard){.style = DEFENCE_PARRY,
                   .practises = SKILL_PARRY,
                   .skill = living->skills[SKILL_PARRY] / rules->skill.per_point,
                   .gear = rules->defence.parry + (spare ? rules->defence.spare_weapon : 0),
                   .weight = stance->attack_weight};
}

static Guard dodge(const StandardTuning *rules, const Living *living)
{
    return (Guard){.style = DEFENCE_DODGE,
                   .practises = SKILL_DODGE,
                   .skill = living->skills[SKILL_DODGE] / rules->skill.per_point,
                   .gear = rules->defence.dodge,
                   .weight = -burden_of(living) / rules->defence.dodge_weight_per_point};
}

static Guard block(const StandardTuning *rules, const Living *living, const Stance *stance)
{
    int32_t armour = total_armour(living);
    if (armour <= 0)
        return NO_USE;
    int32_t shield = worn_armour(living, SLOT_OFF_HAND) > 0 ? rules->defence.shield : 0;
    return (Guard){.style = DEFENCE_BLOCK,
                   .practises = SKILL_BLOCK,
                   .skill = living->skills[SKILL_BLOCK] / rules->skill.per_point,
                   .gear = rules->defence.block + shield + armour / rules->defence.armour_per_point,
                   .weight = stance->attack_weight};
}

static int32_t worth(Guard guard)
{
    return guard.skill + guard.gear + guard.weight;
}

static Guard better(Guard best, Guard other)
{
    return other.style != DEFENCE_AUTO && worth(other) > worth(best) ? other : best;
}

static void choose_guards(Stance *stance, const StandardTuning *rules, const Living *living)
{
    Defence chosen = living->tactics.defence;
    Guard dodging = dodge(rules, living);
    if (chosen == DEFENCE_AUTO) {
        /* A block comes last among equals, because it may let damage through. */
        Guard blocking = block(rules, living, stance);
        stance->against_weapons = better(better(dodging, parry(rules, living, stance)), blocking);
        stance->against_missiles = better(dodging, blocking);
        return;
    }
    Guard guard = chosen == DEFENCE_PARRY   ? parry(rules, living, stance)
                  : chosen == DEFENCE_BLOCK ? block(rules, living, stance)
                                            : dodging;
    dodging.gear -= rules->defence.wrong_style;
    stance->against_weapons = guard.style == chosen ? guard : dodging;
    stance->against_missiles = chosen == DEFENCE_PARRY ? dodging : stance->against_weapons;
}

void stance_take_guard(Stance *stance, const StandardTuning *rules, const Living *living)
{
    const Condition *condition = &living->combat.condition;
    choose_guards(stance, rules, living);
    stance->defence_general = condition->defence + condition->general / PERCENT_PER_PIP;
    stance->dexterity = living_modifier(living, STAT_DEX);
    int32_t common = stance->defence_general + stance->dexterity;
    stance->against_weapons.total = worth(stance->against_weapons) + common;
    stance->against_missiles.total = worth(stance->against_missiles) + common;

    int32_t all_over = natural_armour(living) + condition->absorb;
    int32_t *armour = stance->armour;
    armour[LOCATION_HEAD] =
        all_over + worn_armour(living, SLOT_HEAD) + worn_armour(living, SLOT_NECK);
    armour[LOCATION_BODY] = all_over + worn_armour(living, SLOT_BODY);
    armour[LOCATION_ARMS] =
        all_over + worn_armour(living, SLOT_ARMS) + worn_armour(living, SLOT_FINGER);
    armour[LOCATION_LEGS] =
        all_over + worn_armour(living, SLOT_LEGS) + worn_armour(living, SLOT_FEET);
}
