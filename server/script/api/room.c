#include "api/api.h"
#include "fray/action/doors.h"
#include "fray/action/game.h"
#include "fray/combat/travel.h"

static void get_template_text(lua_State *lua, const Property *property, void *room)
{
    get_text(lua, property, (void *)((Room *)room)->def);
}

static void get_template_flag(lua_State *lua, const Property *property, void *room)
{
    lua_pushboolean(lua, *((const bool *)((Room *)room)->def + property->offset));
}

static void get_exits(lua_State *lua, const Property *property, void *room)
{
    lua_newtable(lua);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        push_room(lua, room_beyond(world_of(lua), room, way));
        lua_setfield(lua, -2, DIRECTION_NAMES[way]);
    }
}

static const Property PROPERTIES[] = {
    MEMBER("id", get_template_text, RoomDef, id),
    MEMBER("zone", get_template_text, RoomDef, zone),
    MEMBER("title", get_template_text, RoomDef, title),
    MEMBER("pvp", get_template_flag, RoomDef, pvp),
    MEMBER("peaceful", get_template_flag, RoomDef, peaceful),
    WORKED_OUT("exits", get_exits),
    {0},
};

static int list_livings(lua_State *lua, bool with_players, bool with_monsters)
{
    const Room *room = check_room(lua, 1);
    const MonsterDef *only =
        lua_isnoneornil(lua, 2) ? NULL : check_definition(lua, 2, &MONSTER_KIND);
    lua_newtable(lua);
    LIST_EACH(living, room->livings) {
        if ((living->player ? with_players : with_monsters) && (!only || living->def == only)) {
            push_living(lua, living);
            append(lua);
        }
    }
    return 1;
}

static int livings(lua_State *lua)
{
    return list_livings(lua, true, true);
}

static int players(lua_State *lua)
{
    return list_livings(lua, true, false);
}

static int monsters(lua_State *lua)
{
    return list_livings(lua, false, true);
}

static int items(lua_State *lua)
{
    push_items(lua, check_room(lua, 1)->items);
    return 1;
}

static int find_item(lua_State *lua)
{
    return find_item_among(lua, check_room(lua, 1)->items, 2);
}

static int door(lua_State *lua)
{
    const Room *room = check_room(lua, 1);
    Direction way = check_choice(lua, 2, DIRECTION_NAMES);
    lua_pushstring(lua, room->def->exits[way].door ? DOOR_STATE_NAMES[room->doors[way]] : NULL);
    return 1;
}

static const luaL_Reg QUERIES[] = {
    {"livings", livings},
    {"players", players},
    {"monsters", monsters},
    {"items", items},
    {"findItem", find_item},
    {"door", door},
    {0},
};

static int tell(lua_State *lua)
{
    return tell_audience(lua, 2, (Event){.audience = TO_ROOM, .room = check_room(lua, 1)});
}

static int add_monster(lua_State *lua, bool summoned)
{
    Room *room = check_room(lua, 1);
    const MonsterDef *def = check_definition(lua, 2, &MONSTER_KIND);
    count_creation(lua);
    Living *monster = monster_create(world_of(lua), def);
    monster->summoned = summoned;
    combat_enter(world_of(lua), monster, room, WORDING("move.appears"));
    push_living(lua, monster);
    return 1;
}

static int spawn(lua_State *lua)
{
    return add_monster(lua, false);
}

static int summon(lua_State *lua)
{
    return add_monster(lua, true);
}

static int put(lua_State *lua)
{
    Room *room = check_room(lua, 1);
    Item *item = check_item_or_create(lua, 2);
    item_put_in_room(world_of(lua), item, room);
    push_item(lua, item);
    return 1;
}

static int set_door(lua_State *lua)
{
    Room *room = check_room(lua, 1);
    Direction way = check_choice(lua, 2, DIRECTION_NAMES);
    DoorState state = check_choice(lua, 3, DOOR_STATE_NAMES);
    luaL_argcheck(lua, room->def->exits[way].door, 2, "there is no door that way");
    door_set(world_of(lua), room, way, state);
    return 0;
}

static int reset(lua_State *lua)
{
    room_reset(world_of(lua), check_room(lua, 1));
    return 0;
}

static const luaL_Reg ACTIONS[] = {
    {"tell", tell},
    {"spawn", spawn},
    {"summon", summon},
    {"put", put},
    {"setDoor", set_door},
    {"reset", reset},
    {0},
};

const Class ROOM_CLASS = {
    .name = "room",
    .properties = PROPERTIES,
    .queries = QUERIES,
    .actions = (const luaL_Reg *const[]){ACTIONS, NULL},
};
