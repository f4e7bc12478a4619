/* Whether a swing is on target at all. */
#include "steps.h"

/* As often as its skill says, a living takes the mean of two dice: less spread, the same mean. */
static int32_t steadied(Blow *blow, int32_t first)
{
    if (!throw_chance(&blow->throw, blow->attacker->skills[blow->arm->skill]))
        return first;
    int32_t second = throw_die(&blow->throw, D100);
    return (first + second + first % 2) / 2; /* halves round up and down equally often */
}

static int32_t net_modifier(Blow *blow)
{
    const StandardTuning *rules = blow->rules;
    struct ToHit *terms = &blow->terms.to_hit;
    terms->range = blow->arm->range;
    terms->weapons = blow->arm->two_weapons;
    if (!blow->terms.spell)
        terms->reach = -rules->reach.penalty[blow->arm->skill][blow->terms.distance];
    int32_t sizes_bigger = (int32_t)blow->target->size - (int32_t)blow->attacker->size;
    terms->size = sizes_bigger * rules->to_hit.per_size;
    terms->general = blow->attacker->combat.condition.general;
    terms->position = blow->position->to_hit;
    terms->special = blow->strike->to_hit;
    terms->fatigue = -blow->fatigue;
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

    int32_t first = throw_die(&blow->throw, D100);
    blow->terms.lucky = first > D100 - rules->to_hit.lucky_percent;
    terms->die = steadied(blow, first);
    terms->total = terms->die + net + terms->surprise;
    return terms->total > rules->to_hit.threshold || blow->terms.lucky;
}
