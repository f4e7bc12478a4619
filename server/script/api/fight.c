#include "api/api.h"
#include "fray/combat/daemon.h"
#include "run/run.h"

static void get_controller(lua_State *lua, const Property *property, void *fight)
{
    lua_pushstring(lua, ((Fight *)fight)->controller->name);
}

static void get_starter(lua_State *lua, const Property *property, void *fight)
{
    push_living(lua, living_find(world_of(lua), ((Fight *)fight)->starter));
}

static void get_seconds(lua_State *lua, const Property *property, void *fight)
{
    push_seconds(lua, world_of(lua)->now - ((Fight *)fight)->started_at);
}

static const Property PROPERTIES[] = {
    MEMBER("id", get_int64, Fight, number),
    MEMBER("room", get_room, Fight, room),
    MEMBER("round", get_int32, Fight, round),
    MEMBER("quiet_rounds", get_int32, Fight, quiet_rounds),
    WORKED_OUT("controller", get_controller),
    WORKED_OUT("starter", get_starter),
    WORKED_OUT("seconds", get_seconds),
    {0},
};

static Fight *check_fight(lua_State *lua)
{
    return check_target(lua, 1, OBJECT_FIGHT);
}

void check_scripted(lua_State *lua, const Fight *fight)
{
    if (fight && !controller_is_scripted(fight->controller))
        luaL_error(lua, "turns in this fight belong to the %s controller", fight->controller->name);
}

static int combatants(lua_State *lua)
{
    push_livings(lua, check_fight(lua)->members);
    return 1;
}

static int tell(lua_State *lua)
{
    const Fight *fight = check_fight(lua);
    return tell_audience(lua, 2,
                         (Event){.audience = TO_FIGHT, .room = fight->room, .fight = fight});
}

static int halt(lua_State *lua)
{
    Fight *fight = check_fight(lua);
    if (!fight->over)
        combat_halt_fight(world_of(lua), fight);
    return 0;
}

/* Its upvalues are the order, how much of that has been given out, and the controller. */
static int next_turn(lua_State *lua)
{
    lua_Integer position = lua_tointeger(lua, lua_upvalueindex(2));
    while (lua_rawgeti(lua, lua_upvalueindex(1), ++position) != LUA_TNIL) {
        const Living *living = to_target(lua, -1, OBJECT_LIVING);
        if (living && living->combat.foe_count &&
            fights_under(living, lua_touserdata(lua, lua_upvalueindex(3))))
            break;
        lua_pop(lua, 1);
    }
    lua_pushinteger(lua, position);
    lua_replace(lua, lua_upvalueindex(2));
    return 1;
}

static int turns(lua_State *lua)
{
    World *world = world_of(lua);
    Fight *fight = check_fight(lua);
    check_scripted(lua, fight);
    fight_roll_initiative(world, fight);
    lua_newtable(lua);
    ARRAY_EACH(id, fight->order) {
        push_living(lua, living_find(world, *id));
        append(lua);
    }
    lua_pushinteger(lua, 0);
    lua_pushlightuserdata(lua, (void *)fight->controller);
    lua_pushcclosure(lua, next_turn, 3);
    return 1;
}

const Class FIGHT_CLASS = {
    .name = "fight",
    .properties = PROPERTIES,
    .queries = (const luaL_Reg[]){{"combatants", combatants}, {"turns", turns}, {0}},
    .actions =
        (const luaL_Reg *const[]){(const luaL_Reg[]){{"tell", tell}, {"halt", halt}, {0}}, NULL},
};
