/* combat_state.h - what the combat module keeps on each living. Only that module writes it. */
#ifndef FRAY_WORLD_COMBAT_STATE_H
#define FRAY_WORLD_COMBAT_STATE_H

#include "fray/base/timers.h"
#include "fray/world/definitions.h"

typedef struct Feud Feud;
typedef struct FeudSide FeudSide;
typedef struct LedgerEntry LedgerEntry;
typedef struct Order Order;

typedef struct {
    const EffectDef *def;
    int32_t rounds; /* left */
    LivingId source;
} Effect;

/* What a living's timed effects add up to. */
typedef struct {
    int32_t general, attack, defence, absorb, extra_damage;
    bool stunned, lame, disarmed;
} Condition;

typedef struct {
    int32_t steps_back; /* towards the wall */
    Time stepped_at;    /* a turn has one step */
} Footing;

typedef struct {
    const SpecialDef *special;
    Time until;
} Cooldown;

typedef struct {
    Fight *fight;    /* or NULL */
    Living *target;  /* or NULL; always a present foe */
    FeudSide *feuds; /* a list: present foes, and grudges */
    void *seat;      /* the controller's own data on this combatant */
    int32_t foe_count;
    const Living *last_foe; /* or NULL; the present foe that it last engaged or went for */
    Feud *last_feud;        /* with `last_foe` */
    LedgerEntry *ledger;    /* who has hurt this living */
    Order *queue;
    Cooldown *cooldowns;

    /* Kept from blow to blow only while sparring. */
    struct Stance *stance;
    const struct Stance *known_stance; /* the same, or NULL while it is out of date */
    bool stance_changed;               /* since combat_forget() */

    Footing footing;
    Time next_turn_at;
    bool loses_turn;
    struct {
        bool wanted, tried; /* `tried` is for this round */
        Direction direction;
    } flight;
    Time may_quit_at;
    Time truce_until; /* monsters leave this living alone */

    Tally tally; /* for this fight */
    Time joined_at;
    uint32_t deaths;
    uint32_t claim_epoch;

    Effect *effects;
    Condition condition;
    Timer effect_timer, recovery_timer, aggression_timer;

    struct RememberedBlow *last_given, *last_taken; /* for `why`; NULL until there has been one */
} CombatState;

/* Call it after changing a living's gear or numbers, if it may be in the simulator's ring. */
static inline void stance_forget(CombatState *combat)
{
    combat->known_stance = NULL;
    combat->stance_changed = true;
}

/* Works `condition` out again. Call it after changing `effects`. */
void condition_review(CombatState *combat);

/* Ends every effect, in silence. */
void condition_clear(CombatState *combat);

#endif
