/* payout.c - turns a dead monster's ledger into points, and points into exp. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/fight.h"
#include "fray/world/party.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "ledger.h"
#include "tally.h"

/* Points are counted in parts that divide evenly among up to 16 members of a party. */
enum { ALL_POINTS = 100, PARTS = 720720 };

/* Damage of more bits than this would overflow when multiplied by all the parts. */
enum { DAMAGE_BITS = 36 };

static bool in_party(const LedgerEntry *entry)
{
    return entry->party.handle.generation != 0;
}

static bool party_took_part(const Living *victim, const Party *party)
{
    ARRAY_EACH(entry, victim->combat.ledger)
        if (SAME_ID(entry->party, party->id))
            return true;
    return false;
}

/* A member who held off some other enemy in the same fight took part too. */
static void enter_party_members(World *world, Living *victim)
{
    if (!victim->combat.fight)
        return;
    ARRAY_EACH(member, victim->combat.fight->members)
        if ((*member)->party && party_took_part(victim, (*member)->party))
            ledger_credit(world, victim, *member, 0);
}

static void score_damage(const LedgerEntry *ledger, int32_t points_on_offer, int64_t *points)
{
    int64_t total = 0;
    ARRAY_EACH(entry, ledger)
        total += entry->damage;
    int shift = 0;
    while (total >> shift >> DAMAGE_BITS)
        shift++;
    for (ptrdiff_t i = 0; total && i < arrlen(ledger); i++)
        points[i] = (ledger[i].damage >> shift) * points_on_offer * PARTS / (total >> shift);
}

static void pool_party_points(const LedgerEntry *ledger, const int64_t *earned, int64_t *points)
{
    for (ptrdiff_t i = 0; i < arrlen(ledger); i++) {
        int64_t pool = earned[i];
        int64_t members = 1;
        for (ptrdiff_t j = 0; in_party(&ledger[i]) && j < arrlen(ledger); j++) {
            if (j != i && SAME_ID(ledger[j].party, ledger[i].party)) {
                pool += earned[j];
                members++;
            }
        }
        points[i] = pool / members;
    }
}

/* Someone who joined or left a party during the fight is paid once, at their first entry. */
static void gather_each_creditor(const LedgerEntry *ledger, int64_t *points)
{
    for (ptrdiff_t i = 0; i < arrlen(ledger); i++) {
        for (ptrdiff_t j = 0; in_party(&ledger[i]) && j < arrlen(ledger); j++) {
            if (j == i || !SAME_ID(ledger[j].creditor, ledger[i].creditor) ||
                ledger[j].life != ledger[i].life)
                continue;
            ptrdiff_t first = i < j ? i : j;
            ptrdiff_t later = i < j ? j : i;
            points[first] += points[later];
            points[later] = 0;
        }
    }
}

/* NULL for a monster, or for a player who has since died or left. */
static Living *payee(const World *world, const LedgerEntry *entry)
{
    Living *living = living_find(world, entry->creditor);
    bool can_be_paid = living && living->player && living_is_present(living) &&
                       living->combat.deaths == entry->life;
    return can_be_paid ? living : NULL;
}

static void pay(World *world, Living *victim, Living *player, int64_t exp, int64_t points)
{
    int64_t whole_points = (points + PARTS / 2) / PARTS;
    const char *wording =
        whole_points < ALL_POINTS ? WORDING("payout.share") : WORDING("payout.exp");
    EMIT(world, .kind = EVENT_PAYOUT, .audience = TO_ACTOR, .wording = exp ? wording : NULL,
         .fight = victim->combat.fight, .actor = role_of(player), .target = role_of(victim),
         .amount = exp, .total = whole_points);
    player->combat.tally.exp += exp;
    tally_settle(world, player);
    player_gain_exp(world, player, exp);
}

Living *ledger_pay_out(World *world, Living *victim, Living *killer)
{
    ledger_prune(world, victim);
    enter_party_members(world, victim);
    const LedgerEntry *killing_blow = killer ? ledger_credit(world, victim, killer, 0) : NULL;
    const LedgerEntry *ledger = victim->combat.ledger;
    size_t count = arrlenu(ledger);

    int64_t *earned = memory_zeroed(3 * count * sizeof *earned);
    int64_t *points = earned + count;
    int64_t *exp = points + count;
    int32_t killing_blow_points = world_tuning(world)->death.killing_blow_points;
    score_damage(ledger, ALL_POINTS - killing_blow_points, earned);
    if (killing_blow)
        earned[killing_blow - ledger] += (int64_t)killing_blow_points * PARTS;
    pool_party_points(ledger, earned, points);
    gather_each_creditor(ledger, points);

    bool worthless = victim->summoned || living_is_pet(world, victim);
    apportion(worthless ? 0 : victim->def->exp, points, exp, count);

    size_t best = 0;
    for (size_t i = 0; i < count; i++) {
        Living *player = payee(world, &ledger[i]);
        if (player && points[i])
            pay(world, victim, player, exp[i], points[i]);
        if (points[i] > points[best])
            best = i;
    }
    free(earned);
    return count ? payee(world, &ledger[best]) : NULL;
}
