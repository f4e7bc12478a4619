#include "ledger.h"

#include "fray/combat/daemon.h"
#include "fray/world/party.h"
#include "fray/world/world.h"

enum { FRACTIONS = 256 };

/* Keeps the products in ledger_heal() and the payout inside 64 bits. */
static const int64_t MAX_CREDIT = (int64_t)MAX_HP * FRACTIONS;

LedgerEntry *ledger_credit(World *world, Living *victim, Living *attacker, int32_t damage)
{
    if (victim->player || world->combat->sparring)
        return NULL;
    const Living *creditor = living_master(world, attacker);
    LedgerEntry fresh = {.creditor = creditor->id, .life = creditor->combat.deaths};
    if (creditor->party)
        fresh.party = creditor->party->id;

    LedgerEntry *found = NULL;
    ARRAY_EACH(entry, victim->combat.ledger) {
        if (SAME_ID(entry->creditor, fresh.creditor) && SAME_ID(entry->party, fresh.party) &&
            entry->life == fresh.life) {
            found = entry;
            break;
        }
    }
    if (!found) {
        arrput(victim->combat.ledger, fresh);
        found = &arrlast(victim->combat.ledger);
    }
    found->damage += (int64_t)damage * FRACTIONS;
    if (found->damage > MAX_CREDIT)
        found->damage = MAX_CREDIT;
    found->updated_at = world->now;
    return found;
}

void ledger_heal(Living *victim, int32_t healing)
{
    int64_t wounds = victim->max_hp - victim->hp;
    int64_t left = wounds - healing;
    ARRAY_EACH(entry, victim->combat.ledger)
        entry->damage =
            left > 0 ? entry->damage / wounds * left + entry->damage % wounds * left / wounds : 0;
}

static bool is_current(const World *world, const Living *victim, const LedgerEntry *entry)
{
    const Living *creditor = living_find(world, entry->creditor);
    if (creditor && creditor->combat.fight && creditor->combat.fight == victim->combat.fight)
        return true;
    return world->now - entry->updated_at <= seconds(world_tuning(world)->fight.grudge_seconds);
}

void ledger_prune(const World *world, Living *victim)
{
    LedgerEntry *ledger = victim->combat.ledger;
    for (ptrdiff_t i = arrlen(ledger) - 1; i >= 0; i--)
        if (!is_current(world, victim, &ledger[i]))
            arrdel(ledger, i);
}

void ledger_refresh(const World *world, Living *victim, Living *attacker)
{
    ARRAY_EACH(entry, victim->combat.ledger)
        if (SAME_ID(entry->creditor, living_master(world, attacker)->id))
            entry->updated_at = world->now;
}

void ledger_erase(Living *victim, const Living *creditor)
{
    LedgerEntry *ledger = victim->combat.ledger;
    for (ptrdiff_t i = arrlen(ledger) - 1; i >= 0; i--)
        if (SAME_ID(ledger[i].creditor, creditor->id))
            arrdel(ledger, i);
}
