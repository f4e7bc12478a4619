/* Filling rooms: monsters come back by their spawn points, and items and doors by resets. */
#include <stdlib.h>

#include "behaviour.h"
#include "fray/action/doors.h"
#include "fray/action/game.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"

static void spawn(World *world, SpawnPoint *point, const char *wording)
{
    point->monster = monster_create(world, point->def);
    point->monster->spawn_point = point;
    combat_enter(world, point->monster, point->room, wording);
}

static void respawn(void *world, Timer *timer)
{
    spawn(world, CONTAINER_OF(timer, SpawnPoint, respawn), WORDING("monster.respawn"));
}

static SpawnPoint *spawn_point_create(World *world, Room *room, const MonsterDef *def)
{
    SpawnPoint *point = memory_zeroed(sizeof *point);
    *point = (SpawnPoint){.room = room, .def = def, .on_respawn = respawn};
    spawn(world, point, NULL);
    return point;
}

/* A monster that is in a fight may finish it, but does not come back. */
static void spawn_point_destroy(World *world, SpawnPoint *point)
{
    Living *monster = point->monster;
    if (monster) {
        monster->spawn_point = NULL;
        if (!monster->combat.fight)
            combat_retire(world, monster);
    }
    timer_stop(&world->timers, &point->respawn);
    free(point);
}

void room_keep_spawn_points(World *world, Room *room, const Catalogue *monsters)
{
    for (ptrdiff_t i = arrlen(room->spawn_points) - 1; i >= 0; i--) {
        if (!catalogue_find(monsters, room->spawn_points[i]->def->id)) {
            spawn_point_destroy(world, room->spawn_points[i]);
            arrdel(room->spawn_points, i);
        }
    }
}

/* Takes a point for this kind of monster out of `points`. NULL if there is none. */
static SpawnPoint *take_spawn_point(SpawnPoint **points, const MonsterDef *def)
{
    ARRAY_EACH(entry, points) {
        SpawnPoint *point = *entry;
        if (point && point->def == def) {
            *entry = NULL;
            return point;
        }
    }
    return NULL;
}

static void match_spawn_points_to_listing(World *world, Room *room)
{
    SpawnPoint **earlier = room->spawn_points;
    room->spawn_points = NULL;
    ARRAY_EACH(def, room->def->monsters) {
        SpawnPoint *point = take_spawn_point(earlier, *def);
        if (!point)
            point = spawn_point_create(world, room, *def);
        arrput(room->spawn_points, point);
    }
    ARRAY_EACH(unlisted, earlier)
        if (*unlisted)
            spawn_point_destroy(world, *unlisted);
    arrfree(earlier);
}

/* Takes an item of this kind out of `items`. NULL if there is none. */
static Item *take_item(Item **items, const ItemDef *def)
{
    for (ptrdiff_t i = arrlen(items) - 1; i >= 0; i--) {
        Item *item = items[i];
        if (item->def == def) {
            arrdel(items, i);
            return item;
        }
    }
    return NULL;
}

static void restock(World *world, Room *room, Item *container, const ItemPlacement *placements);

static void restore_item(World *world, Room *room, Item *item, const ItemPlacement *placement)
{
    const ItemDef *def = item->def;
    if (item->gold < def->gold)
        item_set_gold(world, item, def->gold);
    if (def->lid && !room->player_count)
        lid_set(world, item, def->lid->state);
    restock(world, room, item, placement->contents);
}

/* Makes whatever is listed for the container, or else for the floor, and is not there. */
static void restock(World *world, Room *room, Item *container, const ItemPlacement *placements)
{
    if (!placements)
        return;
    Item **unmatched = NULL;
    LIST_EACH(item, container ? container->contents : room->items)
        arrput(unmatched, item);
    ARRAY_EACH(placement, placements) {
        Item *item = take_item(unmatched, placement->item);
        if (item)
            restore_item(world, room, item, placement);
        else if (container)
            item_put_inside(world, item_create_placed(world, placement), container);
        else
            item_put_in_room(world, item_create_placed(world, placement), room);
    }
    arrfree(unmatched);
}

/* No door swings shut in front of a player. */
static void restore_doors(World *world, Room *room)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const DoorDef *door = room->def->exits[direction].door;
        if (door && !room->player_count && !room_beyond(world, room, direction)->player_count)
            door_set(world, room, direction, door->state);
    }
}

void room_reset(World *world, Room *room)
{
    restock(world, room, NULL, room->def->items);
    restore_doors(world, room);
}

static bool has_anything_to_reset(const RoomDef *def)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (def->exits[direction].door)
            return true;
    return def->items != NULL;
}

static void reset_when_due(void *world, Timer *timer)
{
    Room *room = CONTAINER_OF(timer, Room, reset_timer);
    room_reset(world, room);
    if (room_has_player_near(world, room))
        room_schedule_reset(world, room);
}

void room_schedule_reset(World *world, Room *room)
{
    const RoomDef *def = room->def;
    if (def->reset_seconds && !timer_is_running(&room->reset_timer) && has_anything_to_reset(def))
        world_start_timer(world, &room->reset_timer, seconds(def->reset_seconds), reset_when_due);
}

void game_populate(World *world)
{
    ARRAY_EACH(room, world->rooms) {
        match_spawn_points_to_listing(world, *room);
        room_reset(world, *room);
        if ((*room)->player_count)
            room_schedule_reset(world, *room);
    }
    world->content->calls->start(world->content->script, world);
    world_settle(world);
}
