#include <stdlib.h>

#include "load/fields.h"

enum { MAX_ROOMS_NAMED = 10 };

static void choose_start_rooms(Content *content)
{
    ARRAY_EACH(entry, content->rooms.all) {
        const RoomDef *room = *entry;
        if (room->start)
            arrput(content->start_rooms, room);
    }
    if (!content->start_rooms)
        arrput(content->start_rooms, content->rooms.all[0]);
}

/* A flag for each room, by index, which the caller frees. */
static bool *find_reachable_rooms(const Content *content)
{
    bool *reached = memory_zeroed(arrlenu(content->rooms.all) * sizeof *reached);
    const RoomDef **frontier = NULL;
    ARRAY_EACH(start, content->start_rooms)
        arrput(frontier, *start);
    while (arrlen(frontier)) {
        const RoomDef *room = arrpop(frontier);
        if (reached[room->index])
            continue;
        reached[room->index] = true;
        for (int way = 0; way < DIRECTION_COUNT; way++)
            if (room->exits[way].to)
                arrput(frontier, room->exits[way].to);
    }
    arrfree(frontier);
    return reached;
}

typedef struct {
    size_t rooms, unreached;
    bool warned;
} ZoneCount;

static ZoneCount *count_of_zone(Loader *loader, NameMap *zones, const RoomDef *room)
{
    ZoneCount *count = name_map_get(zones, room->zone);
    if (!count)
        name_map_put(zones, room->zone, count = arena_zeroed(&loader->scratch, sizeof *count));
    return count;
}

/* A large zone that is wholly cut off gets one warning, so that it does not bury the others. */
static void warn_of_room(Loader *loader, const Place *place, ZoneCount *zone)
{
    if (zone->unreached < zone->rooms || zone->rooms <= MAX_ROOMS_NAMED)
        warn(loader, place, "unreachable: no exits lead here from a start room");
    else if (!zone->warned)
        warn(loader, place, "unreachable, as are all %zu rooms of its zone", zone->rooms);
    zone->warned = true;
}

static void warn_of_unreachable_rooms(Loader *loader)
{
    bool *reached = find_reachable_rooms(loader->content);
    NameMap zones = {0};
    ARRAY_EACH(entry, loader->content->rooms.all) {
        const RoomDef *room = *entry;
        ZoneCount *zone = count_of_zone(loader, &zones, room);
        zone->rooms++;
        zone->unreached += !reached[room->index];
    }
    ARRAY_EACH(entry, loader->declarations) {
        const Declaration *declaration = *entry;
        const RoomDef *room = declaration->definition;
        if (declaration->kind == &ROOM_KIND && !reached[room->index])
            warn_of_room(loader, &declaration->place, count_of_zone(loader, &zones, room));
    }
    name_map_clear(&zones);
    free(reached);
}

void world_review(Loader *loader)
{
    Content *content = loader->content;
    content->corpse = catalogue_find(&content->items, RULES_ZONE "/corpse");
    content->coins = catalogue_find(&content->items, RULES_ZONE "/coins");
    if (!loader->fault_count)
        tuning_review(loader);
    if (!content->rooms.all) {
        const char *folder = loader->source->folder;
        if (!loader->fault_count)
            fault_as_is(loader, NULL,
                        string_format("%s: no rooms; a world needs one, in a file such as "
                                      "ZONE/rooms.lua",
                                      folder ? folder : "the world"));
        return;
    }
    for (uint32_t i = 0; i < arrlenu(content->rooms.all); i++)
        ((RoomDef *)content->rooms.all[i])->index = i;
    choose_start_rooms(content);
    if (!name_map_count(&loader->unfinished_zones))
        warn_of_unreachable_rooms(loader);
}
