/* From records to the world. Whatever the content has no template for stays aside. */
#include "fray/action/pets.h"
#include "fray/base/numbers.h"
#include "state.h"

/* Numbers are held to their limits, since an owner may have edited the database. */
void revive_body(World *world, Living *living, const BodyRecord *body)
{
    living->max_hp = clamp32(body->max_hp, 1, MAX_HP);
    living->hp = clamp32(body->hp, 1, living->max_hp);
    living->level = clamp32(body->level, 1, MAX_LEVEL);
    living->gold = clamp32(body->gold, 0, MAX_GOLD);
    for (int i = 0; i < STAT_COUNT; i++)
        living->stats[i] = clamp32(body->stats[i], 0, MAX_STAT);
    for (int i = 0; i < SKILL_COUNT; i++)
        living->skills[i] = clamp32(body->skills[i], 0, MAX_SKILL);
    living->size = body->size;
    living->posture = body->posture;
    living->fatigue = body->fatigue;
    living->fatigue.as_of = world->now;
    living->tactics = body->tactics;
}

static void revive_pet(World *world, Living *owner, const PetRecord *record, Aside **left)
{
    const MonsterDef *def = catalogue_find(&world->content->monsters, record->template);
    if (!def) {
        aside_add_pet(left, *record);
        return;
    }
    Living *pet = pet_create(world, owner, def);
    pet->pet_serial = record->serial;
    pet->summoned = record->summoned;
    revive_body(world, pet, &record->body);
}

static void revive_class(World *world, Player *player, const char *id, Aside **left)
{
    const ClassDef *class_def = catalogue_find(&world->content->classes, id);
    if (class_def)
        player->class_def = class_def;
    else
        aside_of(left)->class_id = arena_copy(&aside_of(left)->arena, id);
}

static void revive_start_room(World *world, Player *player, const char *id, Aside **left)
{
    Room *room = room_find(world, id);
    if (room)
        player->start_room = room;
    else
        aside_of(left)->start_room = arena_copy(&aside_of(left)->arena, id);
}

void revive_aside(Store *store, Aside **aside, Living *player)
{
    World *world = store->world;
    Aside *records = *aside;
    if (!records)
        return;
    *aside = NULL;
    if (records->class_id)
        revive_class(world, player->player, records->class_id, aside);
    if (records->start_room)
        revive_start_room(world, player->player, records->start_room, aside);

    /* These pets are on disk already. */
    world->changes.tracked = false;
    ARRAY_EACH(record, records->pets)
        revive_pet(world, player, record, aside);
    world->changes.tracked = true;

    revive_items(store, records->items, player, aside);
    aside_free(records);
}
