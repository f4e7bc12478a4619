#include "acting.h"

#include <stdio.h>

#include "fray/combat/travel.h"
#include "fray/world/item.h"
#include "fray/world/player.h"

bool may_act(World *world, Living *actor)
{
    if (!living_is_present(actor))
        return false;
    return actor->posture != POSTURE_SLEEPING || REFUSE(world, actor, WORDING("act.asleep"));
}

bool may_act_at_leisure(World *world, Living *actor)
{
    if (!may_act(world, actor))
        return false;
    return !actor->combat.fight || REFUSE(world, actor, WORDING("act.fighting"));
}

bool is_at_hand(World *world, Living *actor, const Living *other)
{
    if (other && other->room == actor->room && (other == actor || living_notices(actor, other)))
        return true;
    return REFUSE(world, actor, WORDING("act.not_here"));
}

bool is_listening(World *world, Living *actor, const Living *listener)
{
    if (!listener->player)
        return true;
    if (listener->player->link_dead)
        return REFUSE(world, actor, WORDING("tell.link_dead"), .target = role_of(listener));
    char note[sizeof NOTE_IGNORE + MAX_NAME_LENGTH];
    snprintf(note, sizeof note, NOTE_IGNORE "%s", actor->name);
    return !actor->player || !player_note(listener, note) ||
           REFUSE(world, actor, WORDING("tell.ignored"), .target = role_of(listener));
}

bool spend_turn(World *world, Living *actor, const Order *order)
{
    if (!may_act(world, actor))
        return false;
    if (!actor->combat.fight)
        return order->perform(world, actor, order);
    Order chore = *order;
    order_name_item(&chore, item_find(world, chore.item));
    return queue_add(world, actor, &chore);
}

void reveal(World *world, Living *actor)
{
    if (!actor->stealth)
        return;
    actor->stealth = 0;
    ANNOUNCE(world, actor, WORDING("hide.ended"));
    combat_alert_room(world, actor->room);
}
