/* Moving gold. Each move first finds what both ends can do, so that none is made or lost. */
#include "acting.h"
#include "carrying.h"
#include "fray/action/items.h"
#include "fray/base/numbers.h"

static bool can_spare(World *world, Living *actor, int32_t amount)
{
    if (amount <= 0)
        return REFUSE(world, actor, WORDING("gold.bad_amount"));
    return amount <= actor->gold ||
           REFUSE(world, actor, WORDING("gold.too_little"), .total = actor->gold);
}

static void move_gold_into(World *world, Living *actor, int32_t amount, Item *item)
{
    living_add_gold(world, actor, -amount);
    item_set_gold(world, item, item->gold + amount);
}

static bool get_gold(World *world, Living *actor, const Order *order)
{
    Item *source = item_find(world, order->item);
    bool is_heap = source && item_is_coins(world, source);
    if (!(is_heap ? is_within_reach : action_may_open)(world, actor, source) || !source)
        return false;
    if (!source->gold)
        return REFUSE(world, actor, WORDING("gold.none_inside"), .container = source->name);
    if (order->argument <= 0)
        return REFUSE(world, actor, WORDING("gold.bad_amount"));
    int32_t amount = min32(min32(order->argument, source->gold), MAX_GOLD - actor->gold);
    if (!amount)
        return REFUSE(world, actor, WORDING("gold.purse_full"), .target = role_of(actor));

    reveal(world, actor);
    Item *container = is_heap ? source->container : source;
    move_gold_into(world, actor, -amount, source);
    ANNOUNCE(world, actor, container ? WORDING("gold.got_from") : WORDING("gold.got"),
             .amount = amount, .container = container ? container->name : NULL);
    if (is_heap && !source->gold)
        item_destroy(world, source);
    if (container)
        note_taken_from(world, container);
    return true;
}

bool action_get_gold(World *world, Living *actor, Item *source, int32_t at_most)
{
    Order order = {
        .perform = get_gold, .name = "get gold", .item = source->id, .argument = at_most};
    return spend_turn(world, actor, &order);
}

/* Coins join a heap that is there, so that dropping them one by one does not fill the room. */
static Item *heap_with_space(World *world, Room *room, int32_t amount)
{
    LIST_EACH(item, room->items)
        if (item->def == world->content->coins && item->gold <= MAX_GOLD - amount)
            return item;
    Item *heap = item_create(world, world->content->coins);
    item_put_in_room(world, heap, room);
    return heap;
}

static bool drop_gold(World *world, Living *actor, const Order *order)
{
    if (!can_spare(world, actor, order->argument))
        return false;
    reveal(world, actor);
    Item *heap = heap_with_space(world, actor->room, order->argument);
    note_filled_by(world, actor, heap);
    move_gold_into(world, actor, order->argument, heap);
    ANNOUNCE(world, actor, WORDING("gold.dropped"), .amount = order->argument);
    return true;
}

bool action_drop_gold(World *world, Living *actor, int32_t amount)
{
    Order order = {.perform = drop_gold, .name = "drop gold", .argument = amount};
    return spend_turn(world, actor, &order);
}

static bool put_gold(World *world, Living *actor, const Order *order)
{
    Item *container = item_find(world, order->container);
    if (!can_spare(world, actor, order->argument) || !may_fill(world, actor, container))
        return false;
    if (order->argument > MAX_GOLD - container->gold)
        return REFUSE(world, actor, WORDING("gold.no_space"), .container = container->name);

    reveal(world, actor);
    note_filled_by(world, actor, container);
    move_gold_into(world, actor, order->argument, container);
    ANNOUNCE(world, actor, WORDING("gold.put"), .amount = order->argument,
             .container = container->name);
    return true;
}

bool action_put_gold(World *world, Living *actor, int32_t amount, Item *container)
{
    Order order = {
        .perform = put_gold, .name = "put gold", .container = container->id, .argument = amount};
    return spend_turn(world, actor, &order);
}

static bool give_gold(World *world, Living *actor, const Order *order)
{
    Living *receiver = living_find(world, order->target);
    if (!can_spare(world, actor, order->argument) || !may_give_to(world, actor, receiver))
        return false;
    if (actor->player && !receiver->player)
        return REFUSE(world, actor, WORDING("give.unwanted"), .target = role_of(receiver));
    if (order->argument > MAX_GOLD - receiver->gold)
        return REFUSE(world, actor, WORDING("gold.purse_full"), .target = role_of(receiver));

    reveal(world, actor);
    living_add_gold(world, actor, -order->argument);
    living_add_gold(world, receiver, order->argument);
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_TARGET | TO_ROOM, .room = actor->room,
         .wording = WORDING("gold.given"), .actor = role_of(actor), .target = role_of(receiver),
         .amount = order->argument);
    return true;
}

bool action_give_gold(World *world, Living *actor, int32_t amount, Living *receiver)
{
    Order order = {
        .perform = give_gold, .name = "give gold", .target = receiver->id, .argument = amount};
    return spend_turn(world, actor, &order);
}
