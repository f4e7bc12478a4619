#include "fray/combat/queue.h"

#include <stdio.h>
#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/combat/daemon.h"
#include "fray/world/item.h"
#include "fray/world/world.h"

static void report_change(World *world, const Living *living, const char *wording, const char *name)
{
    EMIT(world, .kind = EVENT_QUEUE, .audience = TO_ACTOR, .wording = wording,
         .actor = role_of(living), .detail = name, .amount = arrlen(living->combat.queue));
}

static bool has_room(World *world, const Living *living)
{
    int32_t limit = world_tuning(world)->fight.queue_length;
    return arrlen(living->combat.queue) < limit ||
           REFUSE(world, living, WORDING("queue.full"), .amount = limit);
}

static bool add(World *world, Living *living, const Order *order, const char *wording)
{
    if (!has_room(world, living))
        return false;
    arrput(living->combat.queue, *order);
    report_change(world, living, wording, order->name);
    fight_wake(world, living->combat.fight);
    return true;
}

void order_name_item(Order *order, const Item *item)
{
    size_t used = strlen(order->name);
    if (item && !strchr(order->name, ' ') && used + 1 + strlen(item->name) <= MAX_ORDER_NAME)
        snprintf(order->name + used, sizeof order->name - used, " %s", item->name);
}

bool queue_add(World *world, Living *living, const Order *order)
{
    return add(world, living, order, WORDING("queue.added"));
}

bool queue_add_quietly(World *world, Living *living, const Order *order)
{
    return add(world, living, order, NULL);
}

bool queue_attack(World *world, Living *living, const Order *order)
{
    Living *target = living_find(world, order->target);
    if (!target)
        return REFUSE(world, living, WORDING("attack.gone"));
    if (!has_room(world, living))
        return false;
    /* An order that opens a fight is answered by its own blow. */
    bool runs_at_once =
        !living->combat.fight && !target->combat.fight && living->combat.next_turn_at <= world->now;
    return (living->combat.target == target || combat_attack(world, living, target)) &&
           (runs_at_once ? queue_add_quietly : queue_add)(world, living, order);
}

void queue_clear(World *world, Living *living)
{
    if (!arrlen(living->combat.queue))
        return;
    arrfree(living->combat.queue);
    report_change(world, living, NULL, NULL);
}

bool queue_cancel_last(World *world, Living *living)
{
    if (!arrlen(living->combat.queue))
        return false;
    Order order = arrpop(living->combat.queue);
    report_change(world, living, WORDING("queue.cancelled"), order.name);
    return true;
}

bool queue_run_next(World *world, Living *living)
{
    Order order = living->combat.queue[0];
    arrdel(living->combat.queue, 0);
    report_change(world, living, NULL, order.name);
    return order.perform(world, living, &order);
}

RARE bool queue_run(World *world, Living *living)
{
    /* Counted first, because an order may queue another. */
    for (ptrdiff_t left = arrlen(living->combat.queue); left > 0 && arrlen(living->combat.queue);
         left--) {
        if (queue_run_next(world, living))
            return true;
    }
    return false;
}
