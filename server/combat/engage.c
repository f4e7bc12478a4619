/* engage.c - every hostile act comes through here, and starts, joins or merges a fight. */
#include "engage.h"

#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/combat/daemon.h"
#include "fray/world/party.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "ledger.h"
#include "roster.h"
#include "round.h"

static bool is_players(const World *world, Living *living)
{
    return living_master(world, living)->player != NULL;
}

static const char *refusal_of(const World *world, Living *attacker, Living *target, bool foes)
{
    if (!living_is_present(attacker) || !living_is_present(target))
        return WORDING("attack.gone");
    if (attacker == target)
        return WORDING("attack.self");
    if (foes)
        return NULL;

    const RoomDef *here = attacker->room->def;
    const RoomDef *there = target->room->def;
    const Fight *mine = attacker->combat.fight;
    const Fight *theirs = target->combat.fight;
    if (here->peaceful || there->peaceful)
        return WORDING("attack.peaceful");
    if (livings_are_allies(world, attacker, target))
        return WORDING("attack.ally");
    if (is_players(world, attacker) && is_players(world, target) && !(here->pvp && there->pvp))
        return WORDING("attack.no_pvp");
    if (mine && theirs && mine->controller != theirs->controller)
        return WORDING("attack.other_rules");
    if ((mine && mine->over) || (theirs && theirs->over))
        return WORDING("attack.cannot_begin");
    if (!mine && attacker->player && attacker->player->link_dead)
        return WORDING("attack.cannot_begin");
    return NULL;
}

const char *attack_refusal(const World *world, Living *attacker, Living *target)
{
    return refusal_of(world, attacker, target, are_foes(world, attacker, target));
}

bool combat_may_attack(World *world, Living *attacker, Living *target)
{
    const char *refusal = attack_refusal(world, attacker, target);
    return !refusal || REFUSE(world, attacker, refusal, .target = role_of(target));
}

static const Controller *choose_controller(World *world, Living *attacker, Living *target)
{
    const Controller *forced = world->combat->forced_controller;
    const Controller *chosen = forced ? forced : combat_controller_for(attacker);
    bool declines = chosen->takes_fight && !chosen->takes_fight(world, attacker, target);
    return declines ? CONTROLLERS[0] : chosen;
}

static bool takes_by_surprise(const Living *attacker, const Living *target, const Feud *grudge)
{
    return !grudge && (target->posture == POSTURE_SLEEPING || !living_notices(target, attacker));
}

/* Puts both in `fight`, or in the fight that it merges into, and returns which. */
static Fight *bring_together(World *world, Fight *fight, Living *attacker, Living *target)
{
    if (!attacker->combat.fight) {
        attacker->combat.claim_epoch++;
        fight_admit(world, fight, attacker);
    }
    if (!target->combat.fight)
        fight_admit(world, fight, target);
    if (attacker->combat.fight != target->combat.fight)
        return fights_merge(world, attacker->combat.fight, target->combat.fight);
    return fight;
}

static void make_foes(World *world, Fight *fight, Living *attacker, Living *target, Feud *grudge,
                      bool surprise)
{
    Feud *feud = grudge ? grudge : feud_create(world, attacker, target);
    feud_engage(feud, attacker, target);
    ledger_credit(world, target, attacker, 0);
    ledger_credit(world, attacker, target, 0);
    attacker->stealth = target->stealth = 0;
    attacker->combat.truce_until = 0;
    attacker->posture = POSTURE_STANDING;
    if (surprise) {
        feud->unaware = target;
        fight->has_surprise = true;
    } else {
        target->posture = POSTURE_STANDING;
    }
    if (fight->controller->engage)
        fight->controller->engage(world, feud, attacker, target);
}

static void announce(World *world, EventKind kind, const char *wording, Living *attacker,
                     Living *target, bool surprise)
{
    const Fight *fight = attacker->combat.fight;
    EMIT(world, .kind = kind, .audience = TO_FIGHT | TO_ROOM | (surprise ? NOT_TARGET : 0),
         .wording = wording, .room = attacker->room, .fight = fight, .actor = role_of(attacker),
         .target = role_of(target), .detail = fight->controller->name);
}

static bool start_fight(World *world, Living *attacker, Living *target, Feud *grudge,
                        const char *wording)
{
    const Controller *controller = choose_controller(world, attacker, target);
    bool surprise = takes_by_surprise(attacker, target, grudge);
    Fight *fight = fight_create(world, controller, attacker->room, &world->dice);
    fight->starter = attacker->id;
    bring_together(world, fight, attacker, target);
    make_foes(world, fight, attacker, target, grudge, surprise);
    if (!controller->evaluate_start(world, fight) || attacker->combat.fight != fight) {
        Feud *feud = feud_between(world, attacker, target);
        fight_end(world, fight);
        if (feud && !feud->engaged)
            feud->expires = 0; /* a fight that never began leaves no grudge */
        return REFUSE(world, attacker, WORDING("attack.cannot_begin"), .target = role_of(target));
    }
    announce(world, EVENT_FIGHT_START, wording, attacker, target, surprise);
    fight_mark_begun(world, fight);
    Time ready_at = attacker->combat.next_turn_at;
    fight_schedule_round(world, fight, ready_at > world->now ? ready_at : world->now);
    return target->combat.fight == fight;
}

static void join_fight(World *world, Living *attacker, Living *target, Feud *grudge,
                       const char *wording)
{
    Fight *mine = attacker->combat.fight;
    Fight *theirs = target->combat.fight;
    bool surprise = takes_by_surprise(attacker, target, grudge);
    Fight *fight = bring_together(world, mine ? mine : theirs, attacker, target);
    make_foes(world, fight, attacker, target, grudge, surprise);
    if (mine != theirs)
        announce(world, EVENT_FIGHT_JOIN, wording, attacker, target, surprise);
}

static bool are_both_idle(const Living *a, const Living *b)
{
    return !a->combat.fight && !b->combat.fight;
}

static bool needs_to_ask_room(const World *world, const Living *attacker, const Living *target)
{
    return !world->combat->forced_controller && are_both_idle(attacker, target) && attacker->room &&
           attacker->room->def->preferred_controller;
}

/* Only an attack that is allowed runs the room's script, which may then change anything. */
RARE static bool ask_room(World *world, Living *attacker, Living *target)
{
    if (!combat_may_attack(world, attacker, target))
        return false;
    Room *here = attacker->room;
    const Room *there = target->room;
    combat_ask_room(world, here);
    return (attacker->room == here && target->room == there) ||
           REFUSE(world, attacker, WORDING("attack.gone"), .target = role_of(target));
}

OUT_OF_LINE ALL_INLINE bool engage(World *world, Living *attacker, Living *target,
                                   const char *wording)
{
    if (needs_to_ask_room(world, attacker, target) && !ask_room(world, attacker, target))
        return false;
    Feud *feud = feud_between(world, attacker, target);
    bool foes = feud && feud->engaged;
    const char *refusal = refusal_of(world, attacker, target, foes);
    if (refusal)
        return REFUSE(world, attacker, refusal, .target = role_of(target));
    if (are_both_idle(attacker, target))
        return start_fight(world, attacker, target, feud, wording);
    if (!foes)
        join_fight(world, attacker, target, feud, wording);
    return true;
}

static bool is_within_reach(World *world, Living *attacker, Living *target)
{
    return attacker->room == target->room || are_foes(world, attacker, target) ||
           REFUSE(world, attacker, WORDING("attack.gone"), .target = role_of(target));
}

bool combat_engage(World *world, Living *attacker, Living *target)
{
    return is_within_reach(world, attacker, target) &&
           engage(world, attacker, target, WORDING("attack.begins"));
}

bool combat_attack_afar(World *world, Living *attacker, Living *target)
{
    CombatState *combat = &attacker->combat;
    bool same_fight = combat->fight && combat->fight == target->combat.fight;
    if (!are_foes(world, attacker, target) &&
        !engage(world, attacker, target, WORDING("attack.begins")))
        return false;
    if (same_fight)
        NOTIFY(world, attacker,
               combat->target == target ? WORDING("attack.already") : WORDING("attack.switches"),
               .target = role_of(target));
    combat->target = target;
    return true;
}

bool combat_attack(World *world, Living *attacker, Living *target)
{
    return is_within_reach(world, attacker, target) && combat_attack_afar(world, attacker, target);
}

bool combat_aid(World *world, Living *helper, Living *ally)
{
    if (helper == ally || !ally->combat.foe_count || are_foes(world, helper, ally))
        return true;
    const char *refusal = WORDING("attack.gone");
    const Living *protected = ally;
    bool joined = false;
    Living **opponents = feuds_list_opponents(world, ally);
    ARRAY_EACH(opponent, opponents) {
        Living *foe = *opponent;
        if (!are_foes(world, ally, foe) ||
            (foe->room != helper->room && ally->room != helper->room))
            continue;
        const char *reason = attack_refusal(world, helper, foe);
        if (reason) {
            refusal = reason;
            protected = foe;
        } else {
            joined |= engage(world, helper, foe, WORDING("attack.aids"));
        }
    }
    arrfree(opponents);
    return joined || REFUSE(world, helper, refusal, .target = role_of(protected));
}
