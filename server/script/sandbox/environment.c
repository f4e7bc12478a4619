/* environment.c - each file has its own copy of the built-in names, and of libraries such as
 * `string`. So one that replaces `math.floor` harms no other, and a call costs what it would
 * without this. Any name that a copy lacks is read from and written to the original, which is how
 * files share their own globals and their additions to a library. */
#include <lualib.h>

#include "sandbox/sandbox.h"

/* The registry's key for the copy that all others are made from. No script can reach it. */
static const char MASTER_COPY[] = "fray.built_in";

/* Gives the copy on top of the stack the same original as `source`, which may be the original. */
static void share_other_names(lua_State *lua, int source)
{
    lua_createtable(lua, 0, 2);
    if (luaL_getmetafield(lua, source, "__index") == LUA_TNIL)
        lua_pushvalue(lua, source);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, "__index");
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
}

static bool is_library(lua_State *lua, int index)
{
    if (!lua_istable(lua, index))
        return false;
    const void *table = lua_topointer(lua, index);
    lua_pushglobaltable(lua);
    bool is_globals = lua_topointer(lua, -1) == table;
    lua_pop(lua, 1);
    return !is_globals;
}

/* With `text`, it copies only the names that occur there, so that a small file costs little. */
static void replace_with_copy(lua_State *lua, const char *text)
{
    int source = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_createtable(lua, 0, text ? 0 : (int)count_entries(lua, source));
    for (lua_pushnil(lua); lua_next(lua, source);) {
        if (text && !strstr(text, lua_tostring(lua, -2))) {
            lua_pop(lua, 1);
            continue;
        }
        if (is_library(lua, -1))
            replace_with_copy(lua, NULL);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, source + 1);
    }
    share_other_names(lua, source);
    lua_replace(lua, source);
}

/* All strings have one metatable, so getmetatable("") is given a stand-in. */
static void protect_string_methods(lua_State *lua)
{
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_createtable(lua, 0, 1);
    lua_getglobal(lua, LUA_STRLIBNAME);
    lua_setfield(lua, -2, "__index");
    lua_setfield(lua, -2, "__metatable");
    environment_push_built_in(lua, LUA_STRLIBNAME);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}

void environment_fix_built_ins(lua_State *lua)
{
    lua_pushglobaltable(lua);
    replace_with_copy(lua, NULL);
    lua_setfield(lua, LUA_REGISTRYINDEX, MASTER_COPY);
    protect_string_methods(lua);
}

void environment_push_built_in(lua_State *lua, const char *name)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, MASTER_COPY);
    lua_getfield(lua, -1, name);
    lua_replace(lua, -2);
}

void environment_push(lua_State *lua, const char *text)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, MASTER_COPY);
    replace_with_copy(lua, text);
}
