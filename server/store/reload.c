/* Across a reload, whatever loses its template leaves the world as a record, as if the server had
 * stopped, and is offered to the new content as if it had started. */
#include "fray/combat/daemon.h"
#include "fray/world/party.h"
#include "state.h"

static void record_tree(Store *store, const Item *item)
{
    ItemRecord record = item_record(store->world, item);
    Resident *resident =
        record.character ? name_map_get(&store->residents, record.character) : NULL;
    aside_add_item(resident ? &resident->aside : &store->floors, record);
    LIST_EACH(inner, item->contents)
        record_tree(store, inner);
}

static void set_item_aside(Store *store, Item *item)
{
    record_tree(store, item);
    item_unload(store->world, item);
}

static void set_pet_aside(Store *store, Resident *resident, Living *pet)
{
    aside_add_pet(&resident->aside, pet_record(store->world, pet));
    while (pet->items)
        set_item_aside(store, pet->items);
    combat_retire(store->world, pet);
}

typedef struct {
    Store *store;
    const Content *next;
} Reload;

static void prepare_resident(void *context, const char *name, void *value)
{
    const Reload *reload = context;
    const Content *next = reload->next;
    Resident *resident = value;
    const Player *player = resident->body->player;
    Aside **aside = &resident->aside;

    const char *class_id = player->class_def->id;
    if (!catalogue_find(&next->classes, class_id) && !aside_of(aside)->class_id)
        (*aside)->class_id = arena_copy(&(*aside)->arena, class_id);
    const char *start_room = player->start_room->def->id;
    if (!catalogue_find(&next->rooms, start_room) && !aside_of(aside)->start_room)
        (*aside)->start_room = arena_copy(&(*aside)->arena, start_room);

    for (ptrdiff_t i = arrlen(resident->body->pets) - 1; i >= 0; i--) {
        Living *pet = living_find(reload->store->world, resident->body->pets[i]);
        if (!catalogue_find(&next->monsters, pet->def->id))
            set_pet_aside(reload->store, resident, pet);
    }
}

static bool has_no_place_in(const Content *next, const Item *item)
{
    return !catalogue_find(&next->items, item->def->id) ||
           (item->room && !catalogue_find(&next->rooms, item->room->def->id));
}

void store_before_reload(Store *store, const Content *next)
{
    capture_moves(store);
    name_map_each(&store->residents, prepare_resident, &(Reload){store, next});
    POOL_EACH(Item, item, &store->world->items)
        if (item->lasting && has_no_place_in(next, item))
            set_item_aside(store, item);
}

static void revive_resident(void *store, const char *name, void *value)
{
    Resident *resident = value;
    revive_aside(store, &resident->aside, resident->body);
}

void store_after_reload(Store *store)
{
    revive_aside(store, &store->floors, NULL);
    name_map_each(&store->residents, revive_resident, store);
    store_tick(store);
}
