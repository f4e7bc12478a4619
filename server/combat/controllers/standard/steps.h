/* steps.h - the record of one blow, and the steps of the attack phase that fill it in. */
#ifndef FRAY_STANDARD_STEPS_H
#define FRAY_STANDARD_STEPS_H

#include "fray/base/inlining.h"
#include "fray/base/numbers.h"
#include "fray/combat/blow.h"
#include "fray/combat/fatigue.h"
#include "fray/combat/feud.h"
#include "fray/world/world.h"
#include "stance.h"

enum { D20 = 20, D100 = 100, PERCENT_PER_PIP = D100 / D20 };

typedef struct {
    World *world;
    const StandardTuning *rules;
    Dice *dice;
    Throw throw; /* all of a swing's dice but the weapon's */
    Living *attacker, *target;
    Feud *feud;
    const Stance *attacking, *defending;
    const Position *position;
    const Strike *strike;
    const Arm *arm;
    int32_t fatigue; /* the attacker's penalty, out of 100 */
    BlowTerms terms;
} Blow;

static inline const StandardTuning *standard_rules(const World *world)
{
    return &world_tuning(world)->standard;
}

/* To the nearest point, since most blows are small numbers. */
int32_t damage_scaled(int32_t damage, int32_t percent);

/* The most fatigue that has no penalty, however little the living has trained. */
int32_t fatigue_allowance(const StandardTuning *rules, const Living *living);

/* fatigue_penalty(), with a quick answer for the fresh. */
static inline int32_t fatigue_penalty_in(const World *world, const Living *living,
                                         const Stance *stance)
{
    return living->fatigue.spent <= stance->tireless ? 0 : fatigue_penalty(world, living);
}

/* blow_attack(), for a caller that has their feud at hand. */
bool blow_attack_across(World *world, Living *attacker, Living *target, Feud *feud,
                        const Position *position);

/* These come in this order. Each of the first two says whether the blow goes on. */
bool blow_roll_to_hit(Blow *blow);
bool blow_beats_defence(Blow *blow);
void blow_roll_location(Blow *blow);
void blow_roll_critical(Blow *blow);
void blow_roll_damage(Blow *blow);

/* After the damage, on a target that is still in the fight. */
void blow_apply_critical(World *world, Living *attacker, Living *target, Location location);

/* Keeps the terms for `why`. */
void blow_remember(const Blow *blow);

/* Whether two who were foes still share a fight: neither has died or left since. */
static inline bool still_fighting(const Living *a, const Living *b)
{
    return a->combat.fight && a->combat.fight == b->combat.fight;
}

#endif
