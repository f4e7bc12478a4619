#include "fray/world/adoption.h"

#include <stdlib.h>

#include "fray/base/numbers.h"
#include "fray/world/item.h"
#include "fray/world/player.h"
#include "lifetime.h"

bool room_is_orphaned(const World *world, const Room *room)
{
    return room->def->index >= arrlenu(world->rooms) || world->rooms[room->def->index] != room;
}

/* A door that is in both stays as players left it. */
static void rebind_room(Room *room, const RoomDef *def)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const DoorDef *door = def->exits[way].door;
        if (!door || !room->def->exits[way].door)
            room->doors[way] = (uint8_t)(door ? door->state : DOOR_OPEN);
    }
    room->def = def;
    room->controller = NULL;
}

/* Most rooms are where they were in the list, and that is far quicker to see than to look up. */
static const RoomDef *counterpart(const Catalogue *rooms, const RoomDef *def)
{
    const RoomDef *same_place = def->index < arrlenu(rooms->all) ? rooms->all[def->index] : NULL;
    return same_place && strcmp(same_place->id, def->id) == 0 ? same_place
                                                              : catalogue_find(rooms, def->id);
}

static Room **rebind_rooms(World *world, const Content *next)
{
    Room **earlier = world->rooms;
    Room **rooms = NULL;
    ARRAY_EACH(entry, next->rooms.all) {
        const RoomDef *def = *entry;
        const RoomDef *old = counterpart(&world->content->rooms, def);
        arrput(rooms, old ? earlier[old->index] : room_create(def));
        if (old) {
            earlier[old->index] = NULL;
            rebind_room(arrlast(rooms), def);
        }
        ARRAY_EACH(point, arrlast(rooms)->spawn_points)
            (*point)->def = catalogue_find(&next->monsters, (*point)->def->id);
    }
    world->rooms = rooms;

    Room **orphans = NULL;
    ARRAY_EACH(room, earlier)
        if (*room)
            arrput(orphans, *room);
    arrfree(earlier);
    return orphans;
}

static bool is_worn_alike(const ItemDef *a, const ItemDef *b)
{
    return a->slot == b->slot && !a->weapon == !b->weapon &&
           (!a->weapon || a->weapon->two_handed == b->weapon->two_handed);
}

static void rebind_item(World *world, Item *item)
{
    const ItemDef *def = catalogue_find(&world->content->items, item->def->id);
    if (item->slot != SLOT_NONE && !is_worn_alike(def, item->def))
        item_equip(world, item, SLOT_NONE);
    if (!def->lid)
        item->lid = DOOR_OPEN;
    item->def = def;
    item_rename(item);
}

/* Effects and cooldowns whose definitions are gone simply end. */
static void rebind_combat_state(const Content *content, CombatState *combat)
{
    for (ptrdiff_t i = arrlen(combat->effects) - 1; i >= 0; i--) {
        Effect *effect = &combat->effects[i];
        effect->def = catalogue_find(&content->effects, effect->def->id);
        if (!effect->def)
            arrdel(combat->effects, i);
    }
    condition_review(combat);
    for (ptrdiff_t i = arrlen(combat->cooldowns) - 1; i >= 0; i--) {
        Cooldown *cooldown = &combat->cooldowns[i];
        cooldown->special = catalogue_find(&content->specials, cooldown->special->id);
        if (!cooldown->special)
            arrdel(combat->cooldowns, i);
    }
}

/* A pet, or a monster in the middle of a fight, keeps its numbers. */
static void rebind_monster(World *world, Living *monster)
{
    monster->def = catalogue_find(&world->content->monsters, monster->def->id);
    monster->name = monster->def->name;
    if (monster->combat.fight || living_is_pet(world, monster))
        return;
    bool was_whole = monster->hp >= monster->max_hp;
    monster_take_numbers(monster);
    monster->hp = was_whole ? monster->max_hp : min32(monster->hp, monster->max_hp);
}

static void rebind_player(World *world, Player *player)
{
    const Content *content = world->content;
    /* One that has left is only remembered for its grudges, and may have had any class. */
    const ClassDef *class_def = catalogue_find(&content->classes, player->class_def->id);
    player->class_def = class_def ? class_def : content->classes.all[0];
    if (room_is_orphaned(world, player->start_room)) {
        player->start_room = room_of_refuge(world);
        if (!player->living->removed)
            living_touch(world, player->living);
    }
}

static void rebind_living(World *world, Living *living)
{
    if (living->player)
        rebind_player(world, living->player);
    else
        rebind_monster(world, living);
    rebind_combat_state(world->content, &living->combat);
    living->load = 0;
    LIST_EACH(item, living->items)
        living->load += item_weight(item);
}

Room **world_adopt(World *world, const Content *next)
{
    Room **orphans = rebind_rooms(world, next);
    world->content = next;
    POOL_EACH(Item, item, &world->items)
        rebind_item(world, item);
    POOL_EACH(Living, living, &world->livings)
        rebind_living(world, living);
    return orphans;
}
