/* room.h - a place, and what is in it now. */
#ifndef FRAY_WORLD_ROOM_H
#define FRAY_WORLD_ROOM_H

#include "fray/base/timers.h"
#include "fray/world/definitions.h"

/* The place of one of the monsters that a room lists. */
typedef struct {
    Room *room;
    const MonsterDef *def;
    Living *monster; /* NULL while it is dead */
    Timer respawn;   /* started when the monster is removed */
    TimerCallback *on_respawn;
} SpawnPoint;

struct Room {
    const RoomDef *def;
    Living *livings;        /* a list, in order of arrival */
    Item *items;            /* a list, newest first */
    uint64_t floor_changes; /* grows when one of them comes, goes or is renamed */
    int32_t player_count;
    uint8_t doors[DIRECTION_COUNT]; /* DoorState; open where there is no door */
    SpawnPoint **spawn_points;
    Timer reset_timer;
    const Controller *controller; /* as last asked: its commands apply here; NULL for standard */
};

/* For a room that is empty, or whose world is ending. */
void room_destroy(World *world, Room *room);

/* By full id. NULL if absent. */
Room *room_find(const World *world, const char *id);

/* The first start room, which takes in whoever and whatever has lost its place. */
Room *room_of_refuge(const World *world);

/* Where the exit leads, door or no door. NULL if there is none. */
Room *room_beyond(const World *world, const Room *room, Direction direction);

static inline bool room_exit_is_open(const Room *room, Direction direction)
{
    return room->def->exits[direction].to && room->doors[direction] == DOOR_OPEN;
}

/* The first open exit that leads to `to`, or NO_DIRECTION. */
Direction room_way_to(const Room *room, const Room *to);

#endif
