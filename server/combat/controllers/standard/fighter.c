/* What a living brings to a blow: its effects, weapons, fatigue and load. */
#include "fray/combat/fatigue.h"
#include "steps.h"

Condition condition_of(const Living *living)
{
    Condition sum = {0};
    ARRAY_EACH(effect, living->combat.effects) {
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
    return sum;
}

Weapon weapon_in(const Living *living, const Condition *condition, Slot hand)
{
    Item *item = living->equipment[hand];
    if (!item || !item->def->weapon || condition->disarmed)
        return (Weapon){0};
    return (Weapon){item->def->weapon, item};
}

/* A lone weapon leads, whichever hand it is in. */
static void take_up_weapons(Fighter *fighter)
{
    fighter->main_hand = weapon_in(fighter->living, &fighter->condition, SLOT_MAIN_HAND);
    fighter->off_hand = weapon_in(fighter->living, &fighter->condition, SLOT_OFF_HAND);
    if (!fighter->main_hand.def) {
        fighter->main_hand = fighter->off_hand;
        fighter->off_hand = (Weapon){0};
    }
    if (!fighter->main_hand.def)
        fighter->main_hand.def = living_natural_weapon(fighter->living);
}

void fighter_describe(Fighter *fighter, const World *world, Living *living)
{
    fighter->living = living;
    fighter->condition = condition_of(living);
    take_up_weapons(fighter);
    fighter->fatigue = fatigue_penalty(world, living);
    fighter->burden = max32(0, living->load - living->stats[STAT_STR]);
}

Reach preferred_reach(const Living *living)
{
    Fighter fighter = {.living = (Living *)living, .condition = condition_of(living)};
    take_up_weapons(&fighter);
    Reach reach = fighter.main_hand.def->reach;
    if (off_hand_attacks(&fighter) && fighter.off_hand.def->reach > reach)
        return fighter.off_hand.def->reach;
    return reach;
}
