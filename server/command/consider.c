/* consider.c - a guess at how a fight would go, from health, weapons, armour and skill. It leaves
 * out specials, fatigue and luck. */
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "matching.h"
#include "table.h"

/* Chances are out of 100. */
enum { EVEN_CHANCE = 48, CHANCE_PER_POINT = 4, OFF_HAND_PERCENT = 50 };

/* The first whose `edge` is reached: how long the actor would last, as a share of how long the
 * other would. */
static const struct {
    double edge;
    const char *wording;
} VERDICTS[] = {
    {4, WORDING("consider.trivial")}, {1.6, WORDING("consider.easy")},
    {0.8, WORDING("consider.fair")},  {0.4, WORDING("consider.hard")},
    {0, WORDING("consider.deadly")},
};

static const WeaponDef *weapon_in(const Living *living, Slot hand)
{
    return living->equipment[hand] ? living->equipment[hand]->def->weapon : NULL;
}

static int32_t armour_at(const Living *living, Slot slot)
{
    return living->equipment[slot] ? living->equipment[slot]->def->armour : 0;
}

static double mean_armour(const StandardTuning *rules, const Living *living)
{
    const int32_t *share = rules->location;
    double worn = share[LOCATION_HEAD] * armour_at(living, SLOT_HEAD) +
                  share[LOCATION_BODY] * armour_at(living, SLOT_BODY) +
                  share[LOCATION_ARMS] * armour_at(living, SLOT_ARMS) +
                  share[LOCATION_LEGS] * armour_at(living, SLOT_LEGS);
    return worn / 100 + (living->def ? living->def->armour : 0);
}

static int32_t chance_to_land(const StandardTuning *rules, const Living *attacker,
                              const WeaponDef *weapon, const Living *target)
{
    const int32_t *skills = target->skills;
    int32_t guard = max32(skills[SKILL_DODGE], max32(skills[SKILL_PARRY], skills[SKILL_BLOCK]));
    int32_t lead = (attacker->skills[weapon->reach] - guard) / rules->skill.per_point +
                   living_modifier(attacker, STAT_STR) - living_modifier(target, STAT_DEX);
    return clamp32(EVEN_CHANCE + lead * CHANCE_PER_POINT, rules->to_hit.lucky_percent, 100);
}

static double damage_of(const StandardTuning *rules, const Living *attacker,
                        const WeaponDef *weapon, const Living *target)
{
    DiceRoll dice = weapon->damage;
    double damage =
        dice.count * (dice.sides + 1) / 2.0 + dice.bonus + living_modifier(attacker, STAT_STR) +
        (attacker->level - 1) * rules->damage.level_percent / 100.0 - mean_armour(rules, target);
    return (damage > 1 ? damage : 1) * chance_to_land(rules, attacker, weapon, target) / 100;
}

static double rounds_to_kill(const StandardTuning *rules, const Living *attacker,
                             const Living *target)
{
    const WeaponDef *main_hand = weapon_in(attacker, SLOT_MAIN_HAND);
    const WeaponDef *off_hand = weapon_in(attacker, SLOT_OFF_HAND);
    double damage =
        damage_of(rules, attacker, main_hand ? main_hand : living_natural_weapon(attacker), target);
    if (off_hand)
        damage += damage_of(rules, attacker, off_hand, target) * OFF_HAND_PERCENT / 100;
    return target->hp / damage;
}

static const char *verdict(const World *world, const Living *actor, const Living *other)
{
    if (living_is_passive(other))
        return WORDING("consider.passive");
    const StandardTuning *rules = &world_tuning(world)->standard;
    double edge = rounds_to_kill(rules, other, actor) / rounds_to_kill(rules, actor, other);
    size_t i = 0;
    while (i + 1 < COUNT_OF(VERDICTS) && edge < VERDICTS[i].edge)
        i++;
    return VERDICTS[i].wording;
}

static void consider(const CommandContext *context, char *argument)
{
    const Living *other = find_foe(context, argument);
    if (other == context->actor) {
        SAY(context, WORDING("consider.self"));
    } else if (other) {
        Role target = role_of(other);
        SAY(context, WORDING("consider.facts"), .target = target, .amount = other->level);
        SAY(context, verdict(context->world, context->actor, other), .target = target);
        if (other->def && other->def->hunts)
            SAY(context, WORDING("consider.hunts"), .target = target);
    }
}

const Command CONSIDER_COMMANDS[] = {
    {"consider", consider, NEEDS_ARGUMENT, "con"},
    {0},
};
