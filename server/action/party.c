#include "fray/action/party.h"

#include "acting.h"
#include "behaviour.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/world/party.h"
#include "fray/world/player.h"

/* One who is in no party may found one. */
static bool may_lead(const Living *living)
{
    return !living->party || living->party->members[0] == living;
}

static bool is_full(const World *world, const Party *party)
{
    return party && arrlen(party->members) >= world_tuning(world)->company.members;
}

static void tell_party(World *world, const Living *actor, const Living *target, const char *wording)
{
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_PARTY, .wording = wording,
         .actor = role_of(actor), .target = role_of(target));
}

/* NULL if the invitation can be made. */
static const char *why_not_invite(const World *world, const Living *host, const Living *guest)
{
    if (guest == host)
        return WORDING("party.invite_self");
    if (!host->player || !guest->player)
        return WORDING("party.players_only");
    if (!may_lead(host))
        return WORDING("party.not_leader");
    if (guest->party)
        return WORDING("party.already_in_one");
    if (is_full(world, host->party))
        return WORDING("party.full");
    if (SAME_ID(guest->player->invited_by, host->id))
        return WORDING("party.already_invited");
    return NULL;
}

bool action_party_invite(World *world, Living *actor, Living *guest)
{
    const char *refusal = why_not_invite(world, actor, guest);
    if (refusal)
        return REFUSE(world, actor, refusal, .target = role_of(guest));
    if (!is_listening(world, actor, guest))
        return false;
    guest->player->invited_by = actor->id;
    CONFIDE(world, actor, guest, WORDING("party.invited"));
    NOTIFY(world, guest, WORDING("party.invited_hint"));
    return true;
}

/* Whoever made the invitation, if it still stands; otherwise NULL. */
static Living *host_of(const World *world, const Living *guest)
{
    Living *host = guest->player ? living_find(world, guest->player->invited_by) : NULL;
    return host && living_is_present(host) && may_lead(host) ? host : NULL;
}

static bool is_fighting_side_of(const World *world, Living *guest, Living *host)
{
    LIST_EACH(side, guest->combat.feuds)
        if (side->feud->engaged && livings_are_allies(world, side->opponent, host))
            return true;
    return false;
}

bool action_party_accept(World *world, Living *actor)
{
    Living *host = host_of(world, actor);
    if (!host)
        return REFUSE(world, actor, WORDING("party.no_invitation"));
    if (actor->party)
        return REFUSE(world, actor, WORDING("party.already_in_one"), .target = role_of(actor));
    if (is_full(world, host->party))
        return REFUSE(world, actor, WORDING("party.full"));
    if (is_fighting_side_of(world, actor, host))
        return REFUSE(world, actor, WORDING("party.fighting_them"));
    actor->player->invited_by = (LivingId){0};
    party_add(world, host, actor);
    tell_party(world, actor, host, WORDING("party.joined"));
    return true;
}

bool action_party_decline(World *world, Living *actor)
{
    const Living *host = host_of(world, actor);
    if (!host)
        return REFUSE(world, actor, WORDING("party.no_invitation"));
    actor->player->invited_by = (LivingId){0};
    CONFIDE(world, actor, host, WORDING("party.declined"));
    return true;
}

static void take_out_of_party(World *world, Living *member)
{
    Living **members = member->party->members;
    bool was_leader = members[0] == member;
    Living *leader = members[was_leader];
    if (SAME_ID(member->leader, leader->id))
        member->leader = (LivingId){0};
    party_remove(world, member);
    if (!leader->party)
        NOTIFY(world, leader, WORDING("party.ended"));
    else if (was_leader)
        tell_party(world, leader, NULL, WORDING("party.new_leader"));
}

bool action_party_leave(World *world, Living *actor)
{
    if (!actor->party)
        return REFUSE(world, actor, WORDING("party.none"));
    tell_party(world, actor, NULL, WORDING("party.left"));
    take_out_of_party(world, actor);
    return true;
}

bool action_party_kick(World *world, Living *actor, Living *member)
{
    if (!actor->party || member == actor)
        return action_party_leave(world, actor);
    if (!may_lead(actor))
        return REFUSE(world, actor, WORDING("party.not_leader"));
    if (member->party != actor->party)
        return REFUSE(world, actor, WORDING("party.not_member"), .target = role_of(member));
    /* Otherwise a leader could take a member's share just before the kill. */
    if (member->combat.fight)
        return REFUSE(world, actor, WORDING("party.kick_fighting"), .target = role_of(member));
    tell_party(world, actor, member, WORDING("party.kicked"));
    take_out_of_party(world, member);
    return true;
}

Living *foe_to_assist_against(const Living *fighter, const Room *room)
{
    if (!fighter->combat.fight || fighter->room != room)
        return NULL;
    if (fighter->combat.target && fighter->combat.target->room == room)
        return fighter->combat.target;
    LIST_EACH(side, fighter->combat.feuds) {
        Living *foe = side->opponent;
        if (side->feud->engaged && foe->room == room)
            return foe;
    }
    return NULL;
}

static Living *ally_in_need(const World *world, Living *helper)
{
    LIST_EACH(other, helper->room->livings)
        if (other != helper && foe_to_assist_against(other, helper->room) &&
            (livings_are_allies(world, helper, other) || SAME_ID(helper->leader, other->id)))
            return other;
    return NULL;
}

bool action_assist(World *world, Living *actor, Living *ally)
{
    if (!may_act(world, actor))
        return false;
    if (!ally)
        ally = ally_in_need(world, actor);
    if (!ally || ally == actor)
        return REFUSE(world, actor, WORDING("assist.whom"));
    if (!is_at_hand(world, actor, ally))
        return false;
    Living *foe = foe_to_assist_against(ally, actor->room);
    if (!foe)
        return REFUSE(world, actor, WORDING("assist.not_fighting"), .target = role_of(ally));
    if (foe == actor)
        return REFUSE(world, actor, WORDING("assist.own_foe"), .target = role_of(ally));
    return combat_attack(world, actor, foe);
}

/* Not one who has just fled, is badly hurt or is away from the keyboard. */
static bool assists_unasked(const World *world, const Living *member)
{
    return living_is_present(member) && member->player && player_note(member, NOTE_AUTO_ASSIST) &&
           member->posture != POSTURE_SLEEPING && !member->player->link_dead &&
           member->hp >= member->tactics.wimpy && !combat_quit_delay(world, member);
}

static void assist_party(void *world, Timer *timer)
{
    Living *member = CONTAINER_OF(timer, Living, roam_timer);
    Living *ally = assists_unasked(world, member) ? ally_in_need(world, member) : NULL;
    if (ally)
        action_assist(world, member, ally);
}

void party_rally(World *world, Living *fighter)
{
    if (!fighter->party)
        return;
    ARRAY_EACH(member, fighter->party->members)
        if ((*member)->room == fighter->room && assists_unasked(world, *member))
            world_start_timer(world, &(*member)->roam_timer, 0, assist_party);
}
