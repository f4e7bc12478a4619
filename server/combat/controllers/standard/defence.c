/* Attack against defence. */
#include "fray/combat/skill.h"
#include "steps.h"

/* From a penalty out of 100 to one on the d20. */
static int32_t in_pips(int32_t penalty)
{
    return (int32_t)((uint32_t)penalty / PERCENT_PER_PIP);
}

static void roll_attack(Blow *blow)
{
    struct Contest *terms = &blow->terms.attack;
    terms->skill = blow->arm->attack_skill;
    terms->stat = blow->arm->stat;
    terms->general = blow->attacking->attack_general;
    terms->circumstance = blow->position->attack + blow->strike->attack;
    terms->weight = blow->attacking->attack_weight;
    terms->fatigue = -in_pips(blow->fatigue);
    terms->die = throw_die(&blow->throw, D20);
    terms->total = terms->die + terms->skill + terms->stat + terms->general + terms->circumstance +
                   terms->weight + terms->fatigue;
}

static void roll_defence(Blow *blow)
{
    const Stance *stance = blow->defending;
    const Guard *guard =
        blow->arm->skill == SKILL_RANGED ? &stance->against_missiles : &stance->against_weapons;
    struct Contest *terms = &blow->terms.defence;
    blow->terms.style = guard->style;
    terms->skill = guard->skill;
    terms->stat = stance->dexterity;
    terms->general = stance->defence_general;
    terms->circumstance = guard->gear;
    terms->weight = guard->weight;
    terms->fatigue = -in_pips(fatigue_penalty_in(blow->world, blow->target, stance));
    terms->die = throw_die(&blow->throw, D20);
    terms->total = terms->die + guard->total + terms->fatigue;
    skill_practise(blow->world, blow->target, guard->practises, blow->dice);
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
    if (terms->unaware || living_is_passive(blow->target)) {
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
