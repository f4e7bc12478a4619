#include <ctype.h>

#include "load/kinds.h"

static const Field EXIT_FIELDS[] = {
    FIELD(ExitDef, "to", to, REFERENCE(ROOM_KIND)),
    FIELD(ExitDef, "door", door, STRUCT_POINTER(DOOR_SHAPE)),
    FIELD(ExitDef, "description", description, PARAGRAPHS),
    {0},
};

/* With only a description, it is a way that can be looked along but not walked. */
static const Shape EXIT_SHAPE = {
    .size = sizeof(ExitDef), .fields = EXIT_FIELDS, .shorthand = true, .lone_key = "description"};

static const Field ROOM_FIELDS[] = {
    FIELD(RoomDef, "title", title, TEXT),
    FIELD(RoomDef, "description", description, PARAGRAPHS),
    FIELD(RoomDef, "exits", exits, NAMED(DIRECTION_NAMES, ExitDef, STRUCT(EXIT_SHAPE))),
    FIELD(RoomDef, "monsters", monsters, LIST(const MonsterDef *, REFERENCE(MONSTER_KIND))),
    FIELD(RoomDef, "items", items, ITEM_LIST),
    FIELD(RoomDef, "start", start, FLAG),
    FIELD(RoomDef, "pvp", pvp, FLAG),
    FIELD(RoomDef, "peaceful", peaceful, FLAG),
    FIELD(RoomDef, "no_wandering", no_wandering, FLAG),
    FIELD(RoomDef, "reset", reset_seconds, NUMBER(0, MAX_SECONDS)),
    FIELD(RoomDef, "details", details, DETAIL_LIST),
    FIELD(RoomDef, "map", battle_map, BATTLE_MAP),
    FIELD(RoomDef, "queryPreferredCombatController", preferred_controller, FUNCTION),
    FIELD(RoomDef, "on_enter", hooks[HOOK_ENTER], FUNCTION),
    FIELD(RoomDef, "on_say", hooks[HOOK_SAY], FUNCTION),
    FIELD(RoomDef, "on_fight_start", hooks[HOOK_FIGHT_START], FUNCTION),
    FIELD(RoomDef, "on_round", hooks[HOOK_ROUND], FUNCTION),
    FIELD(RoomDef, "on_fight_end", hooks[HOOK_FIGHT_END], FUNCTION),
    FIELD(RoomDef, "on_death", hooks[HOOK_DEATH], FUNCTION),
    FIELD(RoomDef, "on_login", hooks[HOOK_LOGIN], FUNCTION),
    FIELD(RoomDef, "on_level", hooks[HOOK_LEVEL], FUNCTION),
    {0},
};

static const Shape ROOM_SHAPE = {.size = sizeof(RoomDef),
                                 .fields = ROOM_FIELDS,
                                 .defaults = &(const RoomDef){.reset_seconds = 600}};

/* A door that is written on one side only is on the other side too. */
static void share_doors(const RoomDef *room)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const ExitDef *exit = &room->exits[way];
        if (!exit->to || !exit->door)
            continue;
        ExitDef *back = (ExitDef *)&exit->to->exits[direction_opposite(way)];
        if (back->to == room && !back->door)
            back->door = exit->door;
    }
}

static void complete_room(Loader *loader, const Place *place, void *definition)
{
    RoomDef *room = definition;
    size_t zone_length = strcspn(room->id, "/");
    room->zone = memcpy(loader_allocate(loader, zone_length + 1), room->id, zone_length);
    if (!*room->title) {
        char *title = words_of_id(loader, room->id);
        *title = (char)toupper((unsigned char)*title);
        room->title = title;
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++)
        if (room->exits[way].description && !*room->exits[way].description)
            room->exits[way].description = NULL;
    share_doors(room);
    want_hooks(loader, room->hooks);
}

const Kind ROOM_KIND = {.name = "room",
                        .catalogue = offsetof(Content, rooms),
                        .zoned = true,
                        .shape = &ROOM_SHAPE,
                        .complete = complete_room};
