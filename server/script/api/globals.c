/* globals.c - the table `fray`, and dice. */
#include <lualib.h>

#include "api/api.h"
#include "fray/combat/daemon.h"

static int players(lua_State *lua)
{
    const World *world = world_of(lua);
    lua_newtable(lua);
    ARRAY_EACH(player, world->players) {
        if ((*player)->room) {
            push_living(lua, *player);
            append(lua);
        }
    }
    return 1;
}

static int player(lua_State *lua)
{
    const Living *living = player_find(world_of(lua), luaL_checkstring(lua, 1));
    push_living(lua, living && living->room ? living : NULL);
    return 1;
}

static int rooms(lua_State *lua)
{
    const World *world = world_of(lua);
    const char *zone = luaL_optstring(lua, 1, NULL);
    lua_newtable(lua);
    ARRAY_EACH(room, world->rooms) {
        if (!zone || strcmp((*room)->def->zone, zone) == 0) {
            push_room(lua, *room);
            append(lua);
        }
    }
    return 1;
}

static int room(lua_State *lua)
{
    const World *world = world_of(lua);
    const RoomDef *def = find_definition(lua, luaL_checkstring(lua, 1), &ROOM_KIND);
    push_room(lua, def ? world->rooms[def->index] : NULL);
    return 1;
}

static int fights(lua_State *lua)
{
    const World *world = world_of(lua);
    lua_newtable(lua);
    LIST_EACH(fight, world->combat->fights) {
        push_fight(lua, fight);
        append(lua);
    }
    return 1;
}

static int fight(lua_State *lua)
{
    push_fight(lua, combat_find_fight(world_of(lua), luaL_checkinteger(lua, 1)));
    return 1;
}

static int now(lua_State *lua)
{
    push_seconds(lua, world_of(lua)->now);
    return 1;
}

static int round_seconds(lua_State *lua)
{
    push_seconds(lua, world_of(lua)->round_ms);
    return 1;
}

static int broadcast(lua_State *lua)
{
    return tell_audience(lua, 1, (Event){.audience = TO_EVERYONE});
}

/* A file that rolls while it loads gives the same world each time. */
static Dice *current_dice(lua_State *lua)
{
    Script *script = script_of(lua);
    return script->terms.dice ? script->terms.dice : &script->loading_dice;
}

static int roll(lua_State *lua)
{
    return answer_number(lua, dice_roll(current_dice(lua), check_dice(lua, 1)));
}

static int random_number(lua_State *lua)
{
    int count = lua_gettop(lua);
    uint64_t bits = dice_bits(current_dice(lua));
    if (count == 0) {
        lua_pushnumber(lua, (lua_Number)(bits >> 11) * 0x1p-53);
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    if (count == 1 && high == 0)
        return answer_number(lua, (lua_Integer)bits);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t chosen = (uint64_t)low + (span ? bits % span : bits);
    return answer_number(lua, (lua_Integer)chosen);
}

/* The two functions of Lua's `os` that only read the clock. */
static void add_calendar(lua_State *lua)
{
    luaopen_os(lua);
    lua_getfield(lua, -1, "time");
    lua_setfield(lua, -3, "time");
    lua_getfield(lua, -1, "date");
    lua_setfield(lua, -3, "date");
    lua_pop(lua, 1);
}

void api_open(lua_State *lua)
{
    static const luaL_Reg QUERIES[] = {
        {"players", players},
        {"player", player},
        {"rooms", rooms},
        {"room", room},
        {"fights", fights},
        {"fight", fight},
        {"now", now},
        {"roundSeconds", round_seconds},
        {0},
    };
    classes_open(lua);
    names_open(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, QUERIES, 0);
    luaL_setfuncs(lua, SCHEDULING_FUNCTIONS, 0);
    set_actions(lua, (const luaL_Reg[]){{"broadcast", broadcast}, {0}});
    add_calendar(lua);
    lua_setglobal(lua, "fray");

    lua_register(lua, "print", print_values);
    lua_register(lua, "roll", roll);
    lua_getglobal(lua, LUA_MATHLIBNAME);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"random", random_number}, {0}}, 0);
    lua_pop(lua, 1);
}
