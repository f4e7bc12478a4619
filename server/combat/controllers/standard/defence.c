/* Attack against defence, and the three styles of defence. */
#include "fray/combat/skill.h"
#include "steps.h"

static const Skill STYLE_SKILLS[DEFENCE_COUNT] = {
    [DEFENCE_PARRY] = SKILL_PARRY, [DEFENCE_DODGE] = SKILL_DODGE, [DEFENCE_BLOCK] = SKILL_BLOCK};

/* What one style would add to a defence. */
typedef struct {
    Defence style; /* DEFENCE_AUTO if it is no use against this blow */
    int32_t gear, weight;
} Guard;

static bool can_parry_with(Weapon weapon)
{
    return weapon.item && weapon.def->reach != REACH_RANGED;
}

static Guard parry(const Blow *blow)
{
    const Fighter *target = &blow->target;
    bool missile = blow->skill == SKILL_RANGED;
    bool spare = can_parry_with(target->off_hand) && !off_hand_attacks(target);
    if (missile || !(spare || can_parry_with(target->main_hand)))
        return (Guard){0};
    return (Guard){DEFENCE_PARRY,
                   blow->rules->defence.parry + (spare ? blow->rules->defence.spare_weapon : 0),
                   -target->burden / blow->rules->attack.weight_per_point};
}

static Guard dodge(const Blow *blow)
{
    return (Guard){DEFENCE_DODGE, blow->rules->defence.dodge,
                   -blow->target.burden / blow->rules->defence.dodge_weight_per_point};
}

static int32_t total_armour(const Living *living)
{
    int32_t armour = living->def ? living->def->armour : 0;
    LIST_EACH(item, living->items) {
        if (item->slot != SLOT_NONE)
            armour += item->def->armour;
    }
    return armour;
}

static Guard block(const Blow *blow)
{
    const Living *target = blow->target.living;
    int32_t armour = total_armour(target);
    if (armour <= 0)
        return (Guard){0};
    const Item *held = target->equipment[SLOT_OFF_HAND];
    int32_t shield = held && held->def->armour > 0 ? blow->rules->defence.shield : 0;
    return (Guard){DEFENCE_BLOCK,
                   blow->rules->defence.block + shield +
                       armour / blow->rules->defence.armour_per_point,
                   -blow->target.burden / blow->rules->attack.weight_per_point};
}

bool can_defend_by(const Living *living, Defence style)
{
    const Condition unhindered = {0};
    if (style == DEFENCE_PARRY)
        return can_parry_with(weapon_in(living, &unhindered, SLOT_MAIN_HAND)) ||
               can_parry_with(weapon_in(living, &unhindered, SLOT_OFF_HAND));
    return style != DEFENCE_BLOCK || total_armour(living) > 0;
}

static int32_t guard_skill(const Blow *blow, Guard guard)
{
    return blow->target.living->skills[STYLE_SKILLS[guard.style]] / blow->rules->skill.per_point;
}

static int32_t guard_worth(const Blow *blow, Guard guard)
{
    return guard_skill(blow, guard) + guard.gear + guard.weight;
}

static Guard better_guard(const Blow *blow, Guard best, Guard other)
{
    bool usable = other.style != DEFENCE_AUTO;
    return usable && guard_worth(blow, other) > guard_worth(blow, best) ? other : best;
}

/* A block comes last among equals, because it may let damage through. */
static Guard choose_guard(const Blow *blow)
{
    Defence chosen = blow->target.living->tactics.defence;
    Guard fallback = dodge(blow);
    if (chosen == DEFENCE_DODGE)
        return fallback;
    if (chosen == DEFENCE_AUTO)
        return better_guard(blow, better_guard(blow, fallback, parry(blow)), block(blow));

    Guard guard = chosen == DEFENCE_PARRY ? parry(blow) : block(blow);
    fallback.gear -= blow->rules->defence.wrong_style;
    return guard.style == chosen ? guard : fallback;
}

/* Rolls the die, and adds it up with the terms that the caller has set. */
static void roll_contest(Blow *blow, struct Contest *terms, const Fighter *side, Stat stat)
{
    terms->die = dice_die(blow->dice, D20);
    terms->stat = living_modifier(side->living, stat);
    terms->general += side->condition.general / PERCENT_PER_PIP;
    terms->fatigue = -side->fatigue / PERCENT_PER_PIP;
    terms->total = terms->die + terms->skill + terms->stat + terms->general + terms->circumstance +
                   terms->weight + terms->fatigue;
}

static void roll_attack(Blow *blow)
{
    const StandardTuning *rules = blow->rules;
    const Fighter *attacker = &blow->attacker;
    struct Contest *terms = &blow->terms.attack;
    terms->skill =
        rules->attack.base + attacker->living->skills[blow->skill] / rules->skill.per_point;
    terms->general = attacker->condition.attack;
    terms->circumstance = blow->position->attack + blow->strike->attack;
    terms->weight = -attacker->burden / rules->attack.weight_per_point;
    roll_contest(blow, terms, attacker, blow->terms.spell ? STAT_INT : STAT_STR);
}

static void roll_defence(Blow *blow)
{
    Guard guard = choose_guard(blow);
    struct Contest *terms = &blow->terms.defence;
    blow->terms.style = guard.style;
    terms->skill = guard_skill(blow, guard);
    terms->general = blow->target.condition.defence;
    terms->circumstance = guard.gear;
    terms->weight = guard.weight;
    roll_contest(blow, terms, &blow->target, STAT_DEX);
    skill_practise(blow->world, blow->target.living, STYLE_SKILLS[guard.style], blow->dice);
}

static BlowOutcome outcome_of(const Blow *blow, int32_t lead)
{
    if (lead > 0 || blow->terms.lucky)
        return BLOW_LANDED;
    if (blow->terms.style == DEFENCE_BLOCK && -lead < blow->rules->defence.clean_block)
        return BLOW_THROUGH_BLOCK;
    return BLOW_DEFENDED;
}

bool blow_beats_defence(Blow *blow)
{
    BlowTerms *terms = &blow->terms;
    roll_attack(blow);
    if (terms->unaware || living_is_passive(blow->target.living)) {
        terms->margin = max32(0, terms->attack.total - blow->rules->attack.undefended);
        terms->outcome = BLOW_LANDED;
        return true;
    }
    roll_defence(blow);
    int32_t lead = terms->attack.total - terms->defence.total;
    terms->margin = max32(0, lead);
    terms->outcome = outcome_of(blow, lead);
    return terms->outcome != BLOW_DEFENDED;
}
