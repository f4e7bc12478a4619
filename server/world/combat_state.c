#include "fray/world/combat_state.h"

#include "fray/base/collections.h"

/* Bleeding or a stun, say, leaves the terms of a blow as they were. */
static bool make_the_same_stance(const Condition *a, const Condition *b)
{
    return a->general == b->general && a->attack == b->attack && a->defence == b->defence &&
           a->absorb == b->absorb && a->disarmed == b->disarmed;
}

void condition_review(CombatState *combat)
{
    Condition sum = {0};
    ARRAY_EACH(effect, combat->effects) {
        const EffectDef *def = effect->def;
        sum.general += def->general;
        sum.attack += def->attack;
        sum.defence += def->defence;
        sum.absorb += def->absorb;
        sum.extra_damage += def->extra_damage;
        sum.stunned |= def->stuns;
        sum.lame |= def->lames;
        sum.disarmed |= def->disarms;
    }
    if (!make_the_same_stance(&sum, &combat->condition))
        stance_forget(combat);
    combat->condition = sum;
}

void condition_clear(CombatState *combat)
{
    if (!arrlen(combat->effects))
        return;
    ARRAY_CLEAR(combat->effects);
    condition_review(combat);
}
