#include "fray/action/doors.h"

#include "acting.h"
#include "carrying.h"

const char *const LATCH_NAMES[] = {"open", "close", "lock", "unlock", NULL};

static const DoorState RESULTS[LATCH_COUNT] = {[LATCH_OPEN] = DOOR_OPEN,
                                               [LATCH_CLOSE] = DOOR_CLOSED,
                                               [LATCH_LOCK] = DOOR_LOCKED,
                                               [LATCH_UNLOCK] = DOOR_CLOSED};

/* What each attempt comes to, from each state. NULL where there is nothing to do. */
static const char *const OUTCOMES[LATCH_COUNT][DOOR_STATE_COUNT] = {
    [LATCH_OPEN] = {[DOOR_CLOSED] = WORDING("door.opened"),
                    [DOOR_LOCKED] = WORDING("door.unlocked_and_opened")},
    [LATCH_CLOSE] = {[DOOR_OPEN] = WORDING("door.closed")},
    [LATCH_LOCK] =
        {[DOOR_OPEN] = WORDING("door.closed_and_locked"), [DOOR_CLOSED] = WORDING("door.locked")},
    [LATCH_UNLOCK] = {[DOOR_LOCKED] = WORDING("door.unlocked")},
};

static const char *const ALREADY[LATCH_COUNT] = {
    [LATCH_OPEN] = WORDING("door.already_open"),
    [LATCH_CLOSE] = WORDING("door.already_closed"),
    [LATCH_LOCK] = WORDING("door.already_locked"),
    [LATCH_UNLOCK] = WORDING("door.already_unlocked"),
};

static const char *const SEEN_FROM_BEHIND[LATCH_COUNT] = {
    [LATCH_OPEN] = WORDING("door.opened_behind"),
    [LATCH_CLOSE] = WORDING("door.closed_behind"),
    [LATCH_LOCK] = WORDING("door.locked_behind"),
    [LATCH_UNLOCK] = WORDING("door.unlocked_behind"),
};

static bool includes_key(const Item *items, const ItemDef *key)
{
    LIST_EACH(item, items)
        if (item->def == key || (item->lid == DOOR_OPEN && includes_key(item->contents, key)))
            return true;
    return false;
}

/* Checks the attempt and, if it works, tells the room. The caller changes the state. */
static bool try_latch(World *world, Living *actor, const char *name, const ItemDef *key,
                      DoorState state, Latch latch)
{
    const char *outcome = OUTCOMES[latch][state];
    if (!outcome)
        return REFUSE(world, actor, ALREADY[latch], .item = name);
    if (latch == LATCH_LOCK && !key)
        return REFUSE(world, actor, WORDING("door.no_lock"), .item = name);
    if ((state == DOOR_LOCKED || latch == LATCH_LOCK) && !includes_key(actor->items, key))
        return REFUSE(world, actor,
                      state == DOOR_LOCKED ? WORDING("door.is_locked") : WORDING("door.no_key"),
                      .item = name);
    reveal(world, actor);
    ANNOUNCE(world, actor, outcome, .item = name);
    return true;
}

/* The room on the other side, if it has this same door; otherwise NULL. */
static Room *room_behind_door(const World *world, const Room *room, Direction direction)
{
    Room *beyond = room_beyond(world, room, direction);
    const ExitDef *back = &beyond->def->exits[direction_opposite(direction)];
    return back->to == room->def && back->door ? beyond : NULL;
}

void door_set(World *world, Room *room, Direction direction, DoorState state)
{
    if (!room->def->exits[direction].door)
        return;
    room->doors[direction] = state;
    Room *behind = room_behind_door(world, room, direction);
    if (behind)
        behind->doors[direction_opposite(direction)] = state;
}

void lid_set(World *world, Item *container, DoorState state)
{
    if (!container->def->lid || container->lid == state)
        return;
    container->lid = state;
    item_touch(world, container);
}

static bool work_door(World *world, Living *actor, const Order *order)
{
    Direction direction = order->argument / LATCH_COUNT;
    Latch latch = order->argument % LATCH_COUNT;
    Room *room = actor->room;
    const DoorDef *door = room->def->exits[direction].door;
    if (!door)
        return REFUSE(world, actor, WORDING("door.none"), .detail = DIRECTION_NAMES[direction]);
    if (!try_latch(world, actor, door->name, door->key, room->doors[direction], latch))
        return false;
    door_set(world, room, direction, RESULTS[latch]);
    const Room *behind = room_behind_door(world, room, direction);
    if (behind)
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ROOM, .room = behind,
             .wording = SEEN_FROM_BEHIND[latch],
             .item = behind->def->exits[direction_opposite(direction)].door->name);
    return true;
}

static bool work_lid(World *world, Living *actor, const Order *order)
{
    Item *container = item_find(world, order->item);
    if (!is_within_reach(world, actor, container))
        return false;
    const DoorDef *lid = container->def->lid;
    if (!lid)
        return REFUSE(world, actor, WORDING("door.no_lid"), .item = container->name);
    if (!try_latch(world, actor, container->name, lid->key, container->lid, order->argument))
        return false;
    lid_set(world, container, RESULTS[order->argument]);
    return true;
}

static bool spend_turn_on_latch(World *world, Living *actor, Latch latch, Order order)
{
    memcpy(order.name, LATCH_NAMES[latch], strlen(LATCH_NAMES[latch]));
    return spend_turn(world, actor, &order);
}

bool action_work_door(World *world, Living *actor, Direction direction, Latch latch)
{
    Order order = {.perform = work_door, .argument = (int32_t)(direction * LATCH_COUNT + latch)};
    return spend_turn_on_latch(world, actor, latch, order);
}

bool action_work_lid(World *world, Living *actor, Item *container, Latch latch)
{
    Order order = {.perform = work_lid, .item = container->id, .argument = (int32_t)latch};
    return spend_turn_on_latch(world, actor, latch, order);
}
