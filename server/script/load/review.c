#include <stdlib.h>

#include "load/fields.h"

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

static void warn_of_unreachable_rooms(Loader *loader)
{
    bool *reached = find_reachable_rooms(loader->content);
    ARRAY_EACH(entry, loader->declarations) {
        const Declaration *declaration = *entry;
        const RoomDef *room = declaration->definition;
        if (declaration->kind == &ROOM_KIND && !reached[room->index])
            warn(loader, &declaration->place, "unreachable: no exits lead here from a start room");
    }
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
