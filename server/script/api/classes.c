/* classes.c - makes each class's rows into the fields and methods of its objects. */
#include "api/api.h"
#include "fray/base/inlining.h"
#include "fray/base/text.h"
#include "fray/combat/fight.h"
#include "run/run.h"

const Class *const CLASSES[] = {[OBJECT_LIVING] = &LIVING_CLASS,
                                [OBJECT_ITEM] = &ITEM_CLASS,
                                [OBJECT_ROOM] = &ROOM_CLASS,
                                [OBJECT_FIGHT] = &FIGHT_CLASS,
                                [OBJECT_TASK] = &TASK_CLASS};

static void *member_of(const Property *property, void *target)
{
    return (char *)target + property->offset;
}

void get_int32(lua_State *lua, const Property *property, void *target)
{
    lua_pushinteger(lua, *(int32_t *)member_of(property, target));
}

void get_int64(lua_State *lua, const Property *property, void *target)
{
    lua_pushinteger(lua, *(int64_t *)member_of(property, target));
}

void get_text(lua_State *lua, const Property *property, void *target)
{
    lua_pushstring(lua, *(const char **)member_of(property, target));
}

void get_room(lua_State *lua, const Property *property, void *target)
{
    push_room(lua, *(Room **)member_of(property, target));
}

void get_living(lua_State *lua, const Property *property, void *target)
{
    push_living(lua, *(Living **)member_of(property, target));
}

static void get_exists(lua_State *lua, const Property *property, void *target)
{
    bool is_fight = to_object(lua, 1)->type == OBJECT_FIGHT;
    lua_pushboolean(lua, target && !(is_fight && ((Fight *)target)->over));
}

static void get_data(lua_State *lua, const Property *property, void *target)
{
    if (lua_getiuservalue(lua, 1, OBJECT_DATA) != LUA_TNIL)
        return;
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, 1, OBJECT_DATA);
}

/* Every object has these, even when what it stands for is gone. */
static const Property LASTING_PROPERTIES[] = {
    WORKED_OUT("exists", get_exists), WORKED_OUT("data", get_data), {0}};

static bool push_remembered(lua_State *lua, const char *name)
{
    if (lua_getiuservalue(lua, 1, OBJECT_REMAINS) != LUA_TTABLE)
        return false;
    lua_getfield(lua, -1, name);
    return true;
}

static int refuse_unknown_member(lua_State *lua, const Object *object, int members)
{
    Suggestion suggestion = {.typed = luaL_tolstring(lua, 2, NULL)};
    for (lua_pushnil(lua); lua_next(lua, members); lua_pop(lua, 1))
        suggestion_offer(&suggestion, lua_tostring(lua, -2));
    return luaL_error(
        lua, suggestion.best ? "no %s has \"%s\"; did you mean \"%s\"?" : "no %s has \"%s\"",
        CLASSES[object->type]->name, suggestion.typed, suggestion.best);
}

/* The member's row, or nil, is on top of the stack. */
OUT_OF_LINE static int index_property(lua_State *lua)
{
    const Object *object = to_object(lua, 1);
    const Property *property = lua_touserdata(lua, -1);
    if (!property)
        return refuse_unknown_member(lua, object, lua_upvalueindex(1));
    void *target = object_target(script_of(lua), object);
    if (target || property->push == get_exists || property->push == get_data)
        property->push(lua, property, target);
    else if (!push_remembered(lua, property->name))
        check_target(lua, 1, object->type);
    return 1;
}

static int index_object(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(1));
    return type == LUA_TFUNCTION ? 1 : index_property(lua);
}

static int refuse_assignment(lua_State *lua)
{
    return luaL_error(lua, "\"%s\" cannot be assigned; call a method, or keep it in `data`",
                      luaL_tolstring(lua, 2, NULL));
}

static int describe_object(lua_State *lua)
{
    const Object *object = to_object(lua, 1);
    const void *target = object_target(script_of(lua), object);
    if (!target || object->type == OBJECT_TASK)
        lua_pushfstring(lua, "(%s%s)", CLASSES[object->type]->name, target ? "" : ", gone");
    else if (object->type == OBJECT_FIGHT)
        lua_pushfstring(lua, "fight %I", (lua_Integer)object->fight->number);
    else
        lua_getfield(lua, 1, object->type == OBJECT_ROOM ? "id" : "name");
    return 1;
}

OUT_OF_LINE static int queue_action(lua_State *lua)
{
    int count = lua_gettop(lua);
    for (int index = 1; index <= count; index++)
        if (to_object(lua, index))
            check_target(lua, index, to_object(lua, index)->type);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    task_queue_action(lua, count);
    return 0;
}

static int act_or_queue(lua_State *lua)
{
    if (script_of(lua)->terms.queues_actions)
        return queue_action(lua);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void set_actions(lua_State *lua, const luaL_Reg *actions)
{
    for (const luaL_Reg *action = actions; action->name; action++) {
        lua_pushstring(lua, action->name);
        lua_pushcfunction(lua, action->func);
        lua_pushcclosure(lua, act_or_queue, 1);
        lua_rawset(lua, -3);
    }
}

static void set_properties(lua_State *lua, const Property *properties)
{
    for (const Property *property = properties; property && property->name; property++) {
        lua_pushlightuserdata(lua, (void *)property);
        lua_setfield(lua, -2, property->name);
    }
}

static void push_metatable(lua_State *lua, const Class *class)
{
    static const luaL_Reg METAMETHODS[] = {{"__index", index_object},
                                           {"__newindex", refuse_assignment},
                                           {"__tostring", describe_object},
                                           {0}};
    lua_newtable(lua);
    lua_pushstring(lua, class->name);
    lua_setfield(lua, -2, "__name");
    lua_pushstring(lua, class->name);
    lua_setfield(lua, -2, "__metatable");

    lua_newtable(lua);
    set_properties(lua, LASTING_PROPERTIES);
    set_properties(lua, class->properties);
    luaL_setfuncs(lua, class->queries, 0);
    for (const luaL_Reg *const *actions = class->actions; actions && *actions; actions++)
        set_actions(lua, *actions);
    luaL_setfuncs(lua, METAMETHODS, 1);
}

void classes_open(lua_State *lua)
{
    Script *script = script_of(lua);
    for (ObjectType type = 0; type < OBJECT_TYPE_COUNT; type++) {
        push_metatable(lua, CLASSES[type]);
        script->metatables[type] = luaL_ref(lua, LUA_REGISTRYINDEX);
        lua_newtable(lua);
        script->known_objects[type] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
}
