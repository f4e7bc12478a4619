#include "fray/world/room.h"

#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/world/world.h"
#include "lifetime.h"

Room *room_create(const RoomDef *def)
{
    Room *room = memory_zeroed(sizeof *room);
    room->def = def;
    for (Direction way = 0; way < DIRECTION_COUNT; way++)
        if (def->exits[way].door)
            room->doors[way] = (uint8_t)def->exits[way].door->state;
    return room;
}

void room_destroy(World *world, Room *room)
{
    timer_stop(&world->timers, &room->reset_timer);
    ARRAY_EACH(point, room->spawn_points) {
        timer_stop(&world->timers, &(*point)->respawn);
        free(*point);
    }
    arrfree(room->spawn_points);
    free(room);
}

Room *room_find(const World *world, const char *id)
{
    const RoomDef *def = catalogue_find(&world->content->rooms, id);
    return def ? world->rooms[def->index] : NULL;
}

Room *room_of_refuge(const World *world)
{
    return world->rooms[world->content->start_rooms[0]->index];
}

Room *room_beyond(const World *world, const Room *room, Direction direction)
{
    const RoomDef *to = direction == NO_DIRECTION ? NULL : room->def->exits[direction].to;
    return to ? world->rooms[to->index] : NULL;
}

Direction room_way_to(const Room *room, const Room *to)
{
    Direction way = 0;
    while (way < DIRECTION_COUNT &&
           !(room->def->exits[way].to == to->def && room_exit_is_open(room, way)))
        way++;
    return way;
}
