#include "fray/world/combat_state.h"

#include "fray/base/collections.h"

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
    combat->condition = sum;
    stance_forget(combat);
}

void condition_clear(CombatState *combat)
{
    if (!arrlen(combat->effects))
        return;
    ARRAY_CLEAR(combat->effects);
    condition_review(combat);
}
