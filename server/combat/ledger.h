/* ledger.h - who has hurt a monster, and what each is owed when it dies. It is kept on the monster,
 * so it needs no care when fights merge, split or resume. */
#ifndef FRAY_COMBAT_LEDGER_H
#define FRAY_COMBAT_LEDGER_H

#include "fray/world/living.h"

/* In order of first attack. A living has a new entry for each party and each life. */
struct LedgerEntry {
    LivingId creditor;
    PartyId party;
    uint32_t life;  /* the creditor's deaths so far: a share does not outlive its owner */
    int64_t damage; /* in fractions of a point, as healing scales it */
    Time updated_at;
};

/* Credits the attacker, or its owner. With no damage it only notes who took part. NULL for a
 * player, who has no ledger. The entry is good until the ledger next changes. */
LedgerEntry *ledger_credit(World *world, Living *victim, Living *attacker, int32_t damage);

/* Call before the health is added: credit shrinks in proportion to the wounds. */
void ledger_heal(Living *victim, int32_t healing);

/* Drops the entries of those who have been gone for longer than a grudge lasts. */
void ledger_prune(const World *world, Living *victim);

/* Restarts the clock on the entries of an attacker whose fight with the victim is ending. */
void ledger_refresh(const World *world, Living *victim, Living *attacker);

void ledger_erase(Living *victim, const Living *creditor);

/* The default payout: shares out the victim's exp by points. Returns who has most, or NULL. */
Living *ledger_pay_out(World *world, Living *victim, Living *killer);

#endif
