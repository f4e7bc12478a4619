/* From the world to records. */
#include "fray/combat/fatigue.h"
#include "state.h"

static BodyRecord describe_body(const World *world, const Living *living)
{
    BodyRecord body = {.hp = living->hp,
                       .max_hp = living->max_hp,
                       .level = living->level,
                       .gold = living->gold,
                       .size = living->size,
                       .posture = living->posture,
                       .fatigue = fatigue_now(world, living),
                       .tactics = living->tactics};
    memcpy(body.stats, living->stats, sizeof body.stats);
    memcpy(body.skills, living->skills, sizeof body.skills);
    return body;
}

static int64_t serial_of(World *world, Living *living)
{
    if (!living->player && !living->pet_serial)
        living->pet_serial = world->next_item_serial++;
    return living->pet_serial;
}

PetRecord pet_record(World *world, Living *pet)
{
    return (PetRecord){.character = living_master(world, pet)->name,
                       .serial = serial_of(world, pet),
                       .template = pet->def->id,
                       .summoned = pet->summoned,
                       .body = describe_body(world, pet)};
}

ItemRecord item_record(World *world, const Item *item)
{
    ItemRecord record = {.serial = item->serial,
                         .template = item->def->id,
                         .container = item->container ? item->container->serial : 0,
                         .arrival = item->arrival,
                         .gold = item->gold,
                         .lid = item->lid,
                         .label = item->label};
    const Item *outermost = item_outermost(item);
    record.corpse_owner = item->owner ? item->owner : outermost->owner;
    Living *holder = outermost->holder;
    const Living *master = holder ? living_master(world, holder) : NULL;
    if (master && master->player) {
        record.character = master->name;
        record.pet = serial_of(world, holder);
        record.slot = item->slot;
    } else {
        /* Monsters are not stored, so what one holds comes back on the floor. */
        const Room *room = holder ? holder->room : outermost->room;
        record.room = (room ? room->def : world->content->start_rooms[0])->id;
    }
    return record;
}

static void capture_effects(Store *store, const char *character, const Living *living)
{
    ARRAY_EACH(effect, living->combat.effects)
        batch_put(&store->pending, &EFFECTS,
                  &(EffectRecord){character, living->pet_serial, effect->def->id, effect->rounds});
}

static void capture_pets(Store *store, const Living *owner, const Aside *aside)
{
    ARRAY_EACH(id, owner->pets) {
        Living *pet = living_find(store->world, *id);
        PetRecord record = pet_record(store->world, pet);
        batch_put(&store->pending, &PETS, &record);
        capture_effects(store, owner->name, pet);
    }
    if (aside)
        ARRAY_EACH(record, aside->pets)
            batch_put(&store->pending, &PETS, record);
}

static CharacterRecord describe_character(const World *world, const Resident *resident)
{
    const Living *living = resident->body;
    const Player *player = living->player;
    const Aside *aside = resident->aside;
    CharacterRecord record = {
        .name = living->name,
        .class_id = aside && aside->class_id ? aside->class_id : player->class_def->id,
        .room = living->room ? living->room->def->id : resident->room,
        .start_room = aside && aside->start_room ? aside->start_room : player->start_room->def->id,
        .exp = player->exp,
        .lifetime = player->lifetime,
        .body = describe_body(world, living)};
    tally_add(&record.lifetime, &living->combat.tally);
    return record;
}

void capture_character(Store *store, Living *player)
{
    player->player->changed = false;
    Resident *resident = name_map_get(&store->residents, player->name);
    if (!resident)
        return;
    Batch *batch = &store->pending;
    CharacterRecord record = describe_character(store->world, resident);
    batch_put(batch, &CHARACTERS, &record);
    if (!resident->lacks_extras) {
        batch_delete_named(batch, &PETS, player->name);
        batch_delete_named(batch, &EFFECTS, player->name);
        batch_delete_named(batch, &NOTES, player->name);
    }
    ptrdiff_t writes_before = arrlen(batch->writes);
    capture_effects(store, player->name, player);
    capture_pets(store, player, resident->aside);
    ARRAY_EACH(note, player->player->notes)
        batch_put(batch, &NOTES, &(NoteRecord){player->name, note->key, note->value});
    resident->lacks_extras = arrlen(batch->writes) == writes_before;
}

void capture_moves(Store *store)
{
    World *world = store->world;
    Changes *changes = &world->changes;
    ARRAY_EACH(id, changes->items) {
        Item *item = item_find(world, *id);
        if (item) {
            item->changed = false;
            ItemRecord record = item_record(world, item);
            batch_put(&store->pending, &ITEMS, &record);
        }
    }
    ARRAY_EACH(serial, changes->destroyed_items)
        batch_delete_numbered(&store->pending, &ITEMS, *serial);
    ARRAY_EACH(id, changes->urgent_players) {
        Living *player = living_find(world, *id);
        if (player && player->player->urgent) {
            player->player->urgent = false;
            capture_character(store, player);
        }
    }
    ARRAY_CLEAR(changes->items);
    ARRAY_CLEAR(changes->destroyed_items);
    ARRAY_CLEAR(changes->urgent_players);
    changes->urgent = false;
}
