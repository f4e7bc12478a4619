#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/daemon.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "ledger.h"
#include "round.h"

bool feud_holds(const World *world, const Feud *feud)
{
    return feud->engaged || feud->expires > world->now;
}

Feud *feud_between(const World *world, const Living *a, const Living *b)
{
    /* A boss may have hundreds of feuds, and each of its attackers only one. */
    bool a_has_fewer = arrlen(a->combat.feuds) <= arrlen(b->combat.feuds);
    const Living *near = a_has_fewer ? a : b;
    const Living *far = a_has_fewer ? b : a;
    ARRAY_EACH(feud, near->combat.feuds)
        if (feud_other(*feud, near) == far && feud_holds(world, *feud))
            return *feud;
    return NULL;
}

bool are_foes(const World *world, const Living *a, const Living *b)
{
    const Feud *feud = a->combat.foe_count ? feud_between(world, a, b) : NULL;
    return feud && feud->engaged;
}

/* `living` has already struck it off its own list. */
static void feud_free(const World *world, Feud *feud, const Living *living)
{
    ARRAY_REMOVE(feud_other(feud, living)->combat.feuds, feud);
    if (world->combat->sparring)
        arrput(world->combat->spare_feuds, feud);
    else
        free(feud);
}

void feuds_prune(const World *world, Living *living)
{
    for (ptrdiff_t i = arrlen(living->combat.feuds) - 1; i >= 0; i--) {
        Feud *feud = living->combat.feuds[i];
        if (!feud_holds(world, feud)) {
            arrdel(living->combat.feuds, i);
            feud_free(world, feud, living);
        }
    }
}

void feuds_forget(const World *world, Living *living)
{
    while (arrlen(living->combat.feuds))
        feud_free(world, arrpop(living->combat.feuds), living);
}

Feud *feud_create(World *world, Living *attacker, Living *target)
{
    Feud **spares = world->combat->spare_feuds;
    Feud *feud = arrlen(spares) ? arrpop(spares) : memory_resize(NULL, sizeof *feud);
    *feud = (Feud){.sides = {attacker, target}};
    arrput(attacker->combat.feuds, feud);
    arrput(target->combat.feuds, feud);
    return feud;
}

void feud_engage(Feud *feud)
{
    feud->engaged = true;
    feud->spans_rooms = feud->sides[0]->room != feud->sides[1]->room;
    for (int side = 0; side < 2; side++) {
        CombatState *combat = &feud->sides[side]->combat;
        combat->foe_count++;
        combat->last_foe = feud->sides[!side];
        combat->last_feud = feud;
    }
}

void feud_disengage(World *world, Feud *feud)
{
    feud->engaged = false;
    feud->unaware = NULL;
    feud->expires = world->now + seconds(world_tuning(world)->fight.grudge_seconds);
    for (int side = 0; side < 2; side++) {
        CombatState *combat = &feud->sides[side]->combat;
        combat->foe_count--;
        combat->last_foe = NULL;
        ledger_refresh(world, feud->sides[side], feud->sides[!side]);
        if (combat->target == feud->sides[!side])
            combat->target = NULL;
    }
    fight_review_soon(world, feud->sides[0]->combat.fight);
}

/* Threat halves with each of these. */
static int64_t period_now(const World *world)
{
    return world->now / (2 * world->round_ms);
}

int32_t feud_threat(const World *world, const Feud *feud, const Living *attacker)
{
    int side = feud->sides[1] == attacker;
    int64_t halvings = period_now(world) - feud->threat_period[side];
    return halvings < 31 ? feud->threat[side] >> halvings : 0;
}

void feud_add_threat(const World *world, Feud *feud, const Living *attacker, int32_t damage)
{
    int side = feud->sides[1] == attacker;
    feud->threat[side] = min32(feud_threat(world, feud, attacker) + damage, MAX_HP);
    feud->threat_period[side] = period_now(world);
}
