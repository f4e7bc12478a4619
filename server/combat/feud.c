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

static bool all_precede(const FeudSide *these, const FeudSide *those)
{
    return these->prev->feud->number < those->feud->number;
}

Feud *feud_between(const World *world, const Living *a, const Living *b)
{
    const FeudSide *of_a = a->combat.feuds;
    const FeudSide *of_b = b->combat.feuds;
    /* A newcomer takes on a crowd with no search. */
    if (!of_a || !of_b || all_precede(of_b, of_a))
        return NULL;
    /* Until the shorter list ends: a boss may have hundreds, and each of its attackers only one. */
    for (; of_a && of_b; of_a = of_a->next, of_b = of_b->next) {
        if (of_a->opponent == b && feud_holds(world, of_a->feud))
            return of_a->feud;
        if (of_b->opponent == a && feud_holds(world, of_b->feud))
            return of_b->feud;
    }
    return NULL;
}

bool are_foes(const World *world, const Living *a, const Living *b)
{
    const Feud *feud = a->combat.foe_count ? feud_between(world, a, b) : NULL;
    return feud && feud->engaged;
}

Living **feuds_list_opponents(const World *world, const Living *living)
{
    Living **opponents = NULL;
    LIST_EACH(side, living->combat.feuds)
        if (feud_holds(world, side->feud))
            arrput(opponents, side->opponent);
    return opponents;
}

static Living *holder_of(const Feud *feud, int side)
{
    return feud->sides[!side].opponent;
}

static void feud_free(const World *world, Feud *feud)
{
    DL_DELETE(holder_of(feud, 0)->combat.feuds, &feud->sides[0]);
    DL_DELETE(holder_of(feud, 1)->combat.feuds, &feud->sides[1]);
    if (world->combat->sparring)
        LL_PREPEND(world->combat->spare_feuds, &feud->sides[0]);
    else
        free(feud);
}

void feuds_prune(const World *world, Living *living)
{
    LIST_EACH_SAFE(side, living->combat.feuds)
        if (!feud_holds(world, side->feud))
            feud_free(world, side->feud);
}

void feuds_forget(const World *world, Living *living)
{
    LIST_EACH_SAFE(side, living->combat.feuds)
        feud_free(world, side->feud);
}

static Feud *allocate_feud(CombatDaemon *daemon)
{
    const FeudSide *spare = daemon->spare_feuds;
    if (!spare)
        return memory_zeroed(sizeof(Feud));
    daemon->spare_feuds = spare->next;
    return spare->feud;
}

static void take_side(Feud *feud, FeudSide *side, Living *holder, Living *opponent)
{
    side->opponent = opponent;
    side->feud = feud;
    side->threat = 0;
    DL_APPEND(holder->combat.feuds, side);
}

Feud *feud_create(World *world, Living *attacker, Living *target)
{
    Feud *feud = allocate_feud(world->combat);
    feud->number = world->combat->next_feud_number++;
    feud->distance = REACH_MELEE;
    feud->unaware = NULL;
    take_side(feud, &feud->sides[0], attacker, target);
    take_side(feud, &feud->sides[1], target, attacker);
    return feud;
}

static void gain_foe(Living *living, Living *foe, Feud *feud)
{
    living->combat.foe_count++;
    living->combat.last_foe = foe;
    living->combat.last_feud = feud;
}

void feud_engage(Feud *feud, Living *a, Living *b)
{
    feud->engaged = true;
    feud->spans_rooms = a->room != b->room;
    gain_foe(a, b, feud);
    gain_foe(b, a, feud);
}

static void lose_foe(const World *world, Living *living, Living *foe)
{
    CombatState *combat = &living->combat;
    combat->foe_count--;
    if (combat->last_foe == foe)
        combat->last_foe = NULL;
    if (combat->target == foe)
        combat->target = NULL;
    ledger_refresh(world, living, foe);
}

void feud_disengage(World *world, Feud *feud)
{
    Living *a = holder_of(feud, 0);
    Living *b = holder_of(feud, 1);
    feud->engaged = false;
    feud->unaware = NULL;
    feud->expires = world->now + seconds(world_tuning(world)->fight.grudge_seconds);
    lose_foe(world, a, b);
    lose_foe(world, b, a);
    fight_review_soon(world, a->combat.fight);
}

/* Threat halves with each of these. */
static int64_t period_now(const World *world)
{
    return world->now / (2 * world->round_ms);
}

int32_t feud_threat(const World *world, const FeudSide *side)
{
    if (!side->threat)
        return 0;
    int64_t halvings = period_now(world) - side->threat_period;
    return halvings < 31 ? side->threat >> halvings : 0;
}

void feud_add_threat(const World *world, Feud *feud, const Living *attacker, int32_t damage)
{
    FeudSide *side = feud->sides[0].opponent == attacker ? &feud->sides[0] : &feud->sides[1];
    side->threat = min32(feud_threat(world, side) + damage, MAX_HP);
    side->threat_period = period_now(world);
}
