/* blow.h - the standard attack phase, for any controller that can say how far apart two foes are.
 */
#ifndef FRAY_COMBAT_BLOW_H
#define FRAY_COMBAT_BLOW_H

#include "fray/combat/controller.h"
#include "fray/world/living.h"
#include "fray/world/standard_tuning.h"

/* Where an attack is made from. */
typedef struct {
    Reach distance;
    int32_t to_hit; /* out of 100: less for cover or a shot into the next room */
    int32_t attack; /* on the d20: more for a flank */
} Position;

/* A plain turn's attack on a foe: a swing of each weapon that reaches, paid for in fatigue. False,
 * with nothing done, if none does. Either of the two may be out of the fight afterwards. */
bool blow_attack(World *world, Living *attacker, Living *target, const Position *position);

/* One swing, answering as Controller.strike does. */
int32_t blow_strike(World *world, Living *attacker, Living *target, const Position *position,
                    const Strike *strike);

/* One swing out of turn, with the main hand or, if that does not reach, the other. */
void blow_free_attack(World *world, Living *attacker, Living *target, const Position *position);

static inline bool strike_is_spell(const Strike *strike)
{
    return strike->spell.count > 0 || strike->spell.bonus > 0;
}

/* The reach of the longest weapon that it attacks with, which is where it wants to be. */
Reach preferred_reach(const Living *living);

/* Whether it has the weapon that a parry needs, or the armour that a block does. */
bool can_defend_by(const Living *living, Defence style);

static inline bool weapon_reaches(Reach weapon, Reach distance)
{
    return distance != REACH_RANGED || weapon == REACH_RANGED;
}

static inline Condition condition_of(const Living *living)
{
    return living->combat.condition;
}

typedef enum {
    BLOW_NONE, /* there has been no blow yet */
    BLOW_MISSED,
    BLOW_DEFENDED,
    BLOW_THROUGH_BLOCK,
    BLOW_LANDED
} BlowOutcome;

/* Every number in one blow. A penalty is negative, so that each total is the sum of its terms.
 * Steps that the blow did not come to are zero. */
typedef struct {
    BlowOutcome outcome;
    Reach distance;
    Defence style; /* DEFENCE_AUTO if there was no defence */
    Location location;
    bool off_hand, spell, unaware, lucky, critical;
    struct ToHit {
        int32_t die, range, general, size, position, special, weapons, reach, fatigue, surprise;
        int32_t total;
    } to_hit;
    struct Contest {
        int32_t die, skill, stat, general, circumstance, weight, fatigue;
        int32_t total;
    } attack, defence;
    int32_t margin, critical_percent;
    struct Wound {
        int32_t base, weapon, critical, margin, extra, block, armour, least, hook;
        int32_t total;
    } damage;
} BlowTerms;

enum { REMEMBERED_NAME_SIZE = 48 };

typedef struct RememberedBlow {
    BlowTerms terms;
    char opponent[REMEMBERED_NAME_SIZE];
    char weapon[REMEMBERED_NAME_SIZE]; /* empty for a natural weapon or a spell */
} RememberedBlow;

extern const char *const LOCATION_NAMES[];

#endif
