#include "fray/world/item.h"

#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/world/living.h"
#include "fray/world/world.h"
#include "lifetime.h"

Item *item_create(World *world, const ItemDef *def)
{
    Item *item = memory_zeroed(sizeof *item);
    item->id.handle = pool_add(&world->items, item);
    item->serial = world->next_item_serial++;
    item->def = def;
    item->name = def->name;
    item->gold = def->gold;
    item->lid = def->lid ? def->lid->state : DOOR_OPEN;
    if (def == world->content->corpse) {
        item->remains = memory_zeroed(sizeof *item->remains);
        item->remains->corpse = item;
    }
    return item;
}

Item *item_create_placed(World *world, const ItemPlacement *placement)
{
    Item *item = item_create(world, placement->item);
    ARRAY_EACH(inner, placement->contents)
        item_put_inside(world, item_create_placed(world, inner), item);
    return item;
}

static void forget_label(Item *item)
{
    if (item->label)
        free((char *)item->name);
    free(item->label);
}

OUT_OF_LINE void item_free(Item *item)
{
    free(item->remains);
    forget_label(item);
    free(item->owner);
    free(item);
}

Item *item_find(const World *world, ItemId id)
{
    return pool_find(&world->items, id.handle);
}

void item_touch(World *world, Item *item)
{
    if (!item->lasting || !world->changes.tracked)
        return;
    world->changes.urgent = true;
    if (!item->changed)
        arrput(world->changes.items, item->id);
    item->changed = true;
}

/* An item's contents are stored by where it is, so they have moved too. */
static void note_move(World *world, Item *item, bool becomes_lasting)
{
    item->lasting |= becomes_lasting;
    item_touch(world, item);
    LIST_EACH(inner, item->contents)
        note_move(world, inner, item->lasting);
}

void item_make_lasting(World *world, Item *item)
{
    note_move(world, item, true);
}

static void add_to_bearer_load(const Item *item, int32_t sign)
{
    Living *bearer = item_outermost(item)->holder;
    if (bearer) {
        bearer->load += sign * item_weight(item);
        bearer->item_count += sign * item_count(item);
        stance_forget(&bearer->combat);
    }
}

static Item **list_of(const Item *item)
{
    if (item->room)
        return &item->room->items;
    if (item->holder)
        return &item->holder->items;
    return item->container ? &item->container->contents : NULL;
}

static void take_off(Item *item)
{
    if (item->slot != SLOT_NONE) {
        item->holder->equipment[item->slot] = NULL;
        stance_forget(&item->holder->combat);
    }
    item->slot = SLOT_NONE;
}

static void note_floor_change(const Item *item)
{
    if (item->room)
        item->room->floor_changes++;
}

static void detach(Item *item)
{
    Item **list = list_of(item);
    if (!list)
        return;
    if (item->holder)
        take_off(item);
    add_to_bearer_load(item, -1);
    DL_DELETE(*list, item);
    note_floor_change(item);
    item->room = NULL;
    item->holder = NULL;
    item->container = NULL;
}

/* Exactly one of the three places is given. */
static void move(World *world, Item *item, Room *room, Living *holder, Item *container)
{
    if (item->removed)
        return;
    detach(item);
    item->room = room;
    item->holder = holder;
    item->container = container;
    item->arrival = world->next_item_arrival++;
    Item **list = list_of(item);
    DL_PREPEND(*list, item);
    note_floor_change(item);
    add_to_bearer_load(item, 1);
    note_move(world, item,
              holder ? living_master(world, holder)->player != NULL
                     : container && container->lasting);
}

void item_put_in_room(World *world, Item *item, Room *room)
{
    move(world, item, room, NULL, NULL);
}

void item_give(World *world, Item *item, Living *holder)
{
    move(world, item, NULL, holder, NULL);
}

void item_put_inside(World *world, Item *item, Item *container)
{
    move(world, item, NULL, NULL, container);
}

void item_equip(World *world, Item *item, Slot slot)
{
    take_off(item);
    if (slot != SLOT_NONE) {
        Item *displaced = item->holder->equipment[slot];
        if (displaced) {
            take_off(displaced);
            item_touch(world, displaced);
        }
        item->holder->equipment[slot] = item;
        stance_forget(&item->holder->combat);
        item->slot = slot;
    }
    item_touch(world, item);
}

void item_rename(Item *item)
{
    if (item->label)
        free((char *)item->name);
    item->name =
        item->label ? string_format("%s %s", item->def->name, item->label) : item->def->name;
}

void item_set_label(World *world, Item *item, const char *label)
{
    char *copy = label ? string_copy(label) : NULL;
    forget_label(item);
    item->label = copy;
    note_floor_change(item);
    item->name = NULL;
    item_rename(item);
    item_touch(world, item);
}

void item_set_gold(World *world, Item *item, int32_t gold)
{
    item->gold = gold;
    item_touch(world, item);
}

static void remove_item(World *world, Item *item, bool for_good)
{
    if (item->removed)
        return;
    detach(item);
    while (item->contents)
        remove_item(world, item->contents, for_good);
    if (for_good && item->lasting && world->changes.tracked) {
        arrput(world->changes.destroyed_items, item->serial);
        world->changes.urgent = true;
    }
    item->removed = true;
    if (item->remains)
        timer_stop(&world->timers, &item->remains->decay);
    pool_remove(&world->items, item->id.handle);
    arrput(world->removed_items, item);
}

void item_destroy(World *world, Item *item)
{
    remove_item(world, item, true);
}

void item_unload(World *world, Item *item)
{
    remove_item(world, item, false);
}

void item_discard(World *world, Item *item, Room *floor)
{
    if (item->lasting && floor) {
        item_put_in_room(world, item, floor);
        return;
    }
    while (item->contents)
        item_discard(world, item->contents, floor);
    item_destroy(world, item);
}

const Item *item_outermost(const Item *item)
{
    while (item->container)
        item = item->container;
    return item;
}

Room *item_room(const Item *item)
{
    item = item_outermost(item);
    return item->holder ? item->holder->room : item->room;
}

int32_t item_weight(const Item *item)
{
    int32_t weight = item->def->weight;
    LIST_EACH(inner, item->contents)
        weight += item_weight(inner);
    return weight;
}

int32_t item_count(const Item *item)
{
    int32_t count = 1;
    LIST_EACH(inner, item->contents)
        count += item_count(inner);
    return count;
}

bool item_answers_to(const Item *item, const char *typed)
{
    return text_matches_keywords(typed, item->def->keywords) ||
           (item->label && text_matches_keywords(typed, item->name));
}
