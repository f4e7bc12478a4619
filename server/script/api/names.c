/* names.c - remembers what the names that scripts pass stand for, such as "bleeding". A string
 * constant has the same address at each call, so that is all that need be compared. */
#include "api/api.h"
#include "run/run.h"

static size_t slot_of(const char *name, const void *among)
{
    return ((uintptr_t)name ^ (uintptr_t)among) / sizeof(max_align_t) % RECENT_NAME_COUNT;
}

void names_open(lua_State *lua)
{
    lua_createtable(lua, RECENT_NAME_COUNT, 0);
    script_of(lua)->recent_name_strings = luaL_ref(lua, LUA_REGISTRYINDEX);
}

const void *name_recall(lua_State *lua, const char *name, const void *among)
{
    const RecentName *recent = &script_of(lua)->recent_names[slot_of(name, among)];
    return recent->name == name && recent->among == among ? recent->meaning : NULL;
}

/* The string is kept from the collector, so that no other can take its address. */
void name_remember(lua_State *lua, int index, const void *among, const void *meaning)
{
    Script *script = script_of(lua);
    index = lua_absindex(lua, index);
    const char *name = lua_tostring(lua, index);
    size_t slot = slot_of(name, among);
    push_ref(lua, script->recent_name_strings);
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, (lua_Integer)slot + 1);
    lua_pop(lua, 1);
    script->recent_names[slot] = (RecentName){name, among, meaning};
}
