#include "fray/action/items.h"

#include "acting.h"
#include "carrying.h"
#include "fray/action/equipment.h"
#include "fray/base/numbers.h"

/* What it already carries, or left on its own corpse, a living can always take. */
static bool belongs_to(const Item *item, const Living *living)
{
    const Item *outermost = item_outermost(item);
    return outermost->holder == living ||
           (living->player && outermost->owner && strcmp(outermost->owner, living->name) == 0);
}

static bool can_bear_item(World *world, Living *actor, const Living *bearer, const Item *item)
{
    return can_bear(world, actor, bearer, item->name, item_weight(item), item_count(item));
}

static bool is_loose_gold(const World *world, const Item *item)
{
    return item_is_coins(world, item) && !item->def->fixed;
}

bool item_is_portable(const World *world, const Living *taker, const Item *item)
{
    return item->def != world->content->corpse && (!item->def->fixed || belongs_to(item, taker));
}

bool has_room_for(const World *world, const Living *taker, const Item *item)
{
    if (is_loose_gold(world, item))
        return taker->gold < MAX_GOLD;
    return belongs_to(item, taker) ||
           !why_not_bear(world, taker, item_weight(item), item_count(item));
}

static bool get(World *world, Living *actor, const Order *order)
{
    Item *item = item_find(world, order->item);
    if (!is_within_reach(world, actor, item))
        return false;
    if (item->holder)
        return REFUSE(world, actor, WORDING("get.already"), .item = item->name);
    Item *container = item->container;
    if (item->def == world->content->corpse)
        return REFUSE(world, actor, WORDING("get.corpse"));
    if (!item_is_portable(world, actor, item))
        return REFUSE(world, actor, WORDING("get.fixed"), .item = item->name);
    if (!belongs_to(item, actor) && !can_bear_item(world, actor, actor, item))
        return false;

    reveal(world, actor);
    item_give(world, item, actor);
    ANNOUNCE(world, actor, container ? WORDING("get.from") : WORDING("get.done"),
             .item = item->name, .container = container ? container->name : NULL);
    if (container)
        note_taken_from(world, container);
    return true;
}

bool action_get(World *world, Living *actor, Item *item)
{
    if (is_loose_gold(world, item))
        return action_get_gold(world, actor, item, MAX_GOLD);
    return spend_turn(world, actor, &(Order){.perform = get, .name = "get", .item = item->id});
}

static bool drop(World *world, Living *actor, const Order *order)
{
    Item *item = item_find(world, order->item);
    if (!is_held_by(world, actor, item))
        return false;
    reveal(world, actor);
    item_put_in_room(world, item, actor->room);
    ANNOUNCE(world, actor, WORDING("drop.done"), .item = item->name);
    return true;
}

bool action_drop(World *world, Living *actor, Item *item)
{
    return spend_turn(world, actor, &(Order){.perform = drop, .name = "drop", .item = item->id});
}

/* 0 for something that holds nothing. */
static int32_t nesting_of(const Item *item)
{
    int32_t depth = 0;
    LIST_EACH(inner, item->contents)
        depth = max32(depth, 1 + nesting_of(inner));
    return depth;
}

/* NULL if the item fits. */
static const char *why_it_will_not_fit(const World *world, const Item *item, const Item *container)
{
    if (item == container)
        return WORDING("put.itself");
    if (nesting_of(item) >= MAX_CONTAINER_DEPTH)
        return WORDING("put.too_deep");
    int32_t space = container->def->capacity - (item_weight(container) - container->def->weight);
    int32_t count = item_count(container) - 1 + item_count(item);
    if (item_weight(item) > space || count > world_tuning(world)->carry.items)
        return WORDING("put.full");
    return NULL;
}

static bool put(World *world, Living *actor, const Order *order)
{
    Item *item = item_find(world, order->item);
    Item *container = item_find(world, order->container);
    if (!is_held_by(world, actor, item) || !may_fill(world, actor, container))
        return false;
    const char *refusal = why_it_will_not_fit(world, item, container);
    if (refusal)
        return REFUSE(world, actor, refusal, .item = item->name, .container = container->name);

    reveal(world, actor);
    note_filled_by(world, actor, container);
    item_put_inside(world, item, container);
    ANNOUNCE(world, actor, WORDING("put.done"), .item = item->name, .container = container->name);
    return true;
}

bool action_put(World *world, Living *actor, Item *item, Item *container)
{
    Order order = {.perform = put, .name = "put", .item = item->id, .container = container->id};
    return spend_turn(world, actor, &order);
}

static bool give(World *world, Living *actor, const Order *order)
{
    Item *item = item_find(world, order->item);
    Living *receiver = living_find(world, order->target);
    if (!is_held_by(world, actor, item) || !may_give_to(world, actor, receiver) ||
        !can_bear_item(world, actor, receiver, item))
        return false;

    reveal(world, actor);
    item_give(world, item, receiver);
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_TARGET | TO_ROOM, .room = actor->room,
         .wording = WORDING("give.done"), .actor = role_of(actor), .target = role_of(receiver),
         .item = item->name);
    if (!receiver->player && equipment_has_place_for(receiver, item))
        action_wear(world, receiver, item);
    return true;
}

bool action_give(World *world, Living *actor, Item *item, Living *receiver)
{
    Order order = {.perform = give, .name = "give", .item = item->id, .target = receiver->id};
    return spend_turn(world, actor, &order);
}
