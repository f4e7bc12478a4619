/* steps.h - the record of one blow, and the steps of the attack phase that fill it in. */
#ifndef FRAY_STANDARD_STEPS_H
#define FRAY_STANDARD_STEPS_H

#include "fray/base/numbers.h"
#include "fray/combat/blow.h"
#include "fray/world/item.h"
#include "fray/world/world.h"

enum { D20 = 20, D100 = 100, PERCENT_PER_PIP = D100 / D20 };

typedef struct {
    const WeaponDef *def; /* NULL for an off hand that holds no weapon */
    Item *item;           /* NULL for a natural weapon */
} Weapon;

/* One side of a blow, as it is when the blow begins. */
typedef struct {
    Living *living;
    Condition condition;
    Weapon main_hand, off_hand;
    int32_t fatigue; /* the penalty, out of 100 */
    int32_t burden;  /* the weight that it carries beyond its strength */
} Fighter;

typedef struct {
    World *world;
    const StandardTuning *rules;
    Dice *dice;
    Fighter attacker, target;
    const Position *position;
    const Strike *strike;
    Weapon weapon;
    Skill skill; /* the one that the attacker uses */
    BlowTerms terms;
} Blow;

static inline const StandardTuning *standard_rules(const World *world)
{
    return &world_tuning(world)->standard;
}

/* The item in a slot if it is a weapon that the living can use now, or else a zeroed one. */
Weapon weapon_in(const Living *living, const Condition *condition, Slot hand);

void fighter_describe(Fighter *fighter, const World *world, Living *living);

/* An off-hand weapon attacks unless its holder has chosen to parry with it. */
static inline bool off_hand_attacks(const Fighter *fighter)
{
    return fighter->off_hand.def && fighter->living->tactics.defence != DEFENCE_PARRY;
}

/* These come in this order. Each of the first two says whether the blow goes on. */
bool blow_roll_to_hit(Blow *blow);
bool blow_beats_defence(Blow *blow);
void blow_roll_location(Blow *blow);
void blow_roll_critical(Blow *blow);
void blow_roll_damage(Blow *blow);

/* After the damage, on a target that is still in the fight. */
void blow_apply_critical(const Blow *blow);

/* Keeps the terms for `why`. */
void blow_remember(const Blow *blow);

/* Whether two who were foes still share a fight: neither has died or left since. */
static inline bool still_fighting(const Living *a, const Living *b)
{
    return a->combat.fight && a->combat.fight == b->combat.fight;
}

#endif
