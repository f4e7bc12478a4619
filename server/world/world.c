#include "fray/world/world.h"

#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/world/party.h"
#include "fray/world/room.h"
#include "lifetime.h"

World *world_create(const Content *content, uint64_t seed, Time round_ms)
{
    World *world = memory_zeroed(sizeof *world);
    world->content = content;
    world->dice = (Dice){seed};
    world->round_ms = round_ms;
    world->next_item_serial = 1;
    ARRAY_EACH(def, content->rooms.all)
        arrput(world->rooms, room_create(*def));
    return world;
}

static void free_removed(World *world)
{
    while (arrlen(world->removed_livings))
        living_free(arrpop(world->removed_livings));
    while (arrlen(world->removed_items))
        item_free(arrpop(world->removed_items));
}

void world_destroy(World *world)
{
    world->content->calls->forget_world(world->content->script, world);
    /* Rooms first: stopping their timers touches those of livings and items. */
    ARRAY_EACH(room, world->rooms)
        room_destroy(world, *room);
    free_removed(world);
    POOL_EACH(Living, living, &world->livings)
        living_free(living);
    POOL_EACH(Item, item, &world->items)
        item_free(item);
    POOL_EACH(Party, party, &world->parties) {
        arrfree(party->members);
        free(party);
    }

    pool_free(&world->livings);
    pool_free(&world->items);
    pool_free(&world->parties);
    timers_free(&world->timers);
    name_map_clear(&world->players_by_name);
    name_map_clear(&world->away_players);
    arrfree(world->rooms);
    arrfree(world->players);
    arrfree(world->removed_livings);
    arrfree(world->removed_items);
    arrfree(world->changes.players);
    arrfree(world->changes.urgent_players);
    arrfree(world->changes.items);
    arrfree(world->changes.destroyed_items);
    free(world);
}

ALL_INLINE bool world_run_next(World *world)
{
    Timer *timer = timers_take_due(&world->timers, TIME_NEVER);
    if (!timer)
        return false;
    if (timer->due > world->now)
        world->now = timer->due;
    timer->fire(world, timer);
    return true;
}

ALL_INLINE void world_advance(World *world, Time now)
{
    for (;;) {
        free_removed(world);
        Timer *timer = timers_take_due(&world->timers, now);
        Time reached = timer ? timer->due : now;
        if (reached > world->now)
            world->now = reached;
        if (!timer)
            return;
        timer->fire(world, timer);
    }
}

void world_settle(World *world)
{
    world_advance(world, world->now);
}
