/* Whether a swing is on target at all. */
#include "fray/combat/skill.h"
#include "steps.h"

/* As often as its skill says, a living takes the mean of two dice: less spread, the same mean. */
static int32_t steadied(Blow *blow, int32_t first)
{
    if (!dice_chance(blow->dice, blow->attacker.living->skills[blow->skill]))
        return first;
    int32_t second = dice_die(blow->dice, D100);
    return (first + second + first % 2) / 2; /* halves round up and down equally often */
}

static int32_t two_weapon_penalty(const Blow *blow)
{
    const Fighter *attacker = &blow->attacker;
    if (!attacker->off_hand.def)
        return 0;
    Rank rank = skill_rank(blow->world, attacker->living->skills[SKILL_TWO_WEAPONS]);
    if (blow->terms.off_hand)
        return blow->rules->two_weapons.off_hand[rank];
    int32_t penalty = blow->rules->two_weapons.main_hand[rank];
    if (off_hand_attacks(attacker))
        return penalty;
    return percent_of(penalty, blow->rules->two_weapons.parrying_percent);
}

static int32_t net_modifier(Blow *blow)
{
    const StandardTuning *rules = blow->rules;
    struct ToHit *terms = &blow->terms.to_hit;
    if (blow->terms.spell) {
        terms->range = rules->to_hit.spell;
    } else {
        Reach reach = blow->weapon.def->reach;
        terms->range = rules->to_hit.range[reach];
        terms->weapons = -two_weapon_penalty(blow);
        terms->reach = -rules->reach.penalty[reach][blow->position->distance];
    }
    int32_t sizes_bigger =
        (int32_t)blow->target.living->size - (int32_t)blow->attacker.living->size;
    terms->size = sizes_bigger * rules->to_hit.per_size;
    terms->general = blow->attacker.condition.general;
    terms->position = blow->position->to_hit;
    terms->special = blow->strike->to_hit;
    terms->fatigue = -blow->attacker.fatigue;
    return terms->range + terms->weapons + terms->reach + terms->size + terms->general +
           terms->position + terms->special + terms->fatigue;
}

bool blow_roll_to_hit(Blow *blow)
{
    const StandardTuning *rules = blow->rules;
    struct ToHit *terms = &blow->terms.to_hit;
    int32_t net = net_modifier(blow);
    if (blow->terms.unaware && net > 0)
        terms->surprise = net * (rules->to_hit.surprise_factor - 1);

    int32_t first = dice_die(blow->dice, D100);
    blow->terms.lucky = first > D100 - rules->to_hit.lucky_percent;
    terms->die = steadied(blow, first);
    terms->total = terms->die + net + terms->surprise;
    return terms->total > rules->to_hit.threshold || blow->terms.lucky;
}
