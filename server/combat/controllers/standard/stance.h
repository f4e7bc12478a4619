/* stance.h - all that a living brings to a blow before any die is thrown: its weapons, skills,
 * load and effects, turned into the terms of the attack phase. A penalty is negative. */
#ifndef FRAY_STANDARD_STANCE_H
#define FRAY_STANDARD_STANCE_H

#include "fray/combat/blow.h"
#include "fray/world/item.h"

/* One way to attack. */
typedef struct {
    const WeaponDef *weapon; /* NULL for an off hand that holds none */
    Item *item;              /* NULL for a natural weapon or a spell */
    Skill skill;
    int32_t range, two_weapons; /* to hit */
    int32_t attack_skill, stat;
    int32_t damage_percent, base_damage;
    int32_t cost; /* the fatigue of one swing */
} Arm;

/* One way to defend. */
typedef struct {
    Defence style; /* DEFENCE_AUTO if it is no use */
    Skill practises;
    int32_t skill, gear, weight;
    int32_t total; /* with the stance's own terms */
} Guard;

typedef struct Stance {
    Arm main_hand, off_hand;
    bool off_hand_attacks; /* or else it parries */
    Reach reach;           /* where it wants to be */
    int32_t effort;        /* the fatigue of an attack, beyond that of its swings */
    int32_t tireless;      /* fatigue up to this has no penalty */
    int32_t attack_general, attack_weight;

    Guard against_weapons, against_missiles;
    int32_t defence_general, dexterity;
    int32_t armour[LOCATION_COUNT];
} Stance;

const Stance *stance_work_out(const World *world, Living *living, Stance *scratch);

/* The answer may be in `scratch`. */
static inline const Stance *stance_of(const World *world, Living *living, Stance *scratch)
{
    return living->combat.known_stance ? living->combat.known_stance
                                       : stance_work_out(world, living, scratch);
}

/* Whether a plain attack is a swing of each hand. */
bool attacks_twice(const Living *living);

Arm spell_arm(const World *world, const Living *caster);

/* The weight that it carries beyond its strength. */
int32_t burden_of(const Living *living);

/* Fills in the guards and armour of a stance whose arms are known. */
void stance_take_guard(Stance *stance, const StandardTuning *rules, const Living *living);

#endif
