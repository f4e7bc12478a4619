/* Putting stored items back. One whose container or pet is missing goes to the nearest thing
 * around it that is there. */
#include <assert.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/corpse.h"
#include "state.h"

typedef struct {
    int64_t serial;
    const ItemRecord *record;
    Item *item; /* NULL if it stays aside */
} Entry;

typedef struct {
    World *world;
    Living *player; /* or NULL */
    Entry *entries; /* by serial */
} Revival;

Living *pet_or_owner(const World *world, Living *owner, int64_t serial)
{
    ARRAY_EACH(id, owner->pets) {
        Living *pet = living_find(world, *id);
        if (serial && pet->pet_serial == serial)
            return pet;
    }
    return owner;
}

static int by_serial(const void *a, const void *b)
{
    return compare64(((const Entry *)a)->serial, ((const Entry *)b)->serial);
}

static int by_arrival(const void *a, const void *b)
{
    return compare64(((const Entry *)a)->record->arrival, ((const Entry *)b)->record->arrival);
}

static Room *room_of(const World *world, const ItemRecord *record)
{
    Room *room = record->room ? room_find(world, record->room) : NULL;
    /* A corpse has to be where its owner can reach it. */
    return room || !record->corpse_owner ? room : room_of_refuge(world);
}

/* NULL if its template or its room is missing. */
static Item *make_item(const Revival *revival, const ItemRecord *record)
{
    World *world = revival->world;
    const ItemDef *def = catalogue_find(&world->content->items, record->template);
    if (!def || (!revival->player && !room_of(world, record)))
        return NULL;
    Item *item = item_create(world, def);
    item->serial = record->serial;
    item->gold = clamp32(record->gold, 0, MAX_GOLD);
    item->lid = def->lid ? record->lid : DOOR_OPEN;
    item->lasting = true;
    item_set_label(world, item, record->label);
    if (def == world->content->corpse && record->corpse_owner)
        item->owner = string_copy(record->corpse_owner);
    return item;
}

static Item *find_among(Item *items, int64_t serial)
{
    LIST_EACH(item, items) {
        Item *found = item->serial == serial ? item : find_among(item->contents, serial);
        if (found)
            return found;
    }
    return NULL;
}

/* `present` is what its holder or room had before: a container may never have been away. */
static Item *nearest_container(const Revival *revival, const ItemRecord *record, Item *present)
{
    size_t count = arrlenu(revival->entries);
    int64_t serial = record->container;
    for (size_t steps = 0; serial && steps <= count; steps++) {
        const Entry *entry =
            bsearch(&(Entry){.serial = serial}, revival->entries, count, sizeof *entry, by_serial);
        if (!entry)
            return find_among(present, serial);
        if (entry->item)
            return entry->item;
        serial = entry->record->container;
    }
    return NULL;
}

static void place(const Revival *revival, Item *item, const ItemRecord *record)
{
    World *world = revival->world;
    Living *holder = revival->player ? pet_or_owner(world, revival->player, record->pet) : NULL;
    Room *room = holder ? NULL : room_of(world, record);
    Item *container = nearest_container(revival, record, holder ? holder->items : room->items);
    if (container && item_outermost(container) != item) {
        item_put_inside(world, item, container);
    } else if (holder) {
        item_give(world, item, holder);
        if (holder->pet_serial == record->pet && item->def->slot != SLOT_NONE &&
            !holder->equipment[record->slot])
            item_equip(world, item, record->slot);
    } else {
        item_put_in_room(world, item, room);
    }
    item->arrival = record->arrival;
}

static bool was_displaced(World *world, const Item *item, const ItemRecord *record)
{
    ItemRecord now = item_record(world, item);
    return now.container != record->container || now.pet != record->pet ||
           now.slot != record->slot ||
           (now.room && (!record->room || strcmp(now.room, record->room) != 0));
}

/* The corpse may have decayed by the time the template is back. */
static void hand_to_corpse_owner(Store *store, ItemRecord record)
{
    record.character = record.corpse_owner;
    record.room = record.corpse_owner = NULL;
    batch_put(&store->pending, &ITEMS, &record);
    saving_note_pending(store, record.character);
    Resident *resident = name_map_get(&store->residents, record.character);
    if (resident)
        aside_add_item(&resident->aside, record);
}

static void settle(Store *store, const Entry *entry, Aside **left)
{
    const ItemRecord *record = entry->record;
    if (entry->item) {
        corpse_review(store->world, entry->item);
        if (was_displaced(store->world, entry->item, record))
            item_touch(store->world, entry->item);
    } else if (!record->character && record->corpse_owner) {
        hand_to_corpse_owner(store, *record);
    } else {
        aside_add_item(left, *record);
    }
}

void revive_items(Store *store, const ItemRecord *records, Living *player, Aside **left)
{
    size_t count = arrlenu(records);
    if (!count)
        return;
    World *world = store->world;
    Revival revival = {.world = world, .player = player};
    int64_t next_serial = world->next_item_serial;
    world->changes.tracked = false;

    Entry *oldest_first = NULL;
    ARRAY_EACH(record, records) {
        Entry entry = {record->serial, record, make_item(&revival, record)};
        arrput(revival.entries, entry);
        arrput(oldest_first, entry);
    }
    assert(oldest_first);
    qsort(revival.entries, count, sizeof(Entry), by_serial);
    qsort(oldest_first, count, sizeof(Entry), by_arrival);
    ARRAY_EACH(entry, oldest_first)
        if (entry->item)
            place(&revival, entry->item, entry->record);

    world->next_item_serial = next_serial;
    world->changes.tracked = true;
    ARRAY_EACH(entry, oldest_first)
        settle(store, entry, left);
    arrfree(oldest_first);
    arrfree(revival.entries);
}
