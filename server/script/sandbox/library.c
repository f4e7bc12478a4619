/* library.c - the part of Lua's library that scripts get. The count hook does not run inside C, so
 * each function that a script could keep busy has a guard in front of it. */
#include <lualib.h>

#include "fray/base/memory.h"
#include "sandbox/sandbox.h"

enum {
    MAX_ELEMENTS = 1000 * 1000,
    /* Each access to a table with a metatable may go down a long chain of them. */
    MAX_INDIRECT_ELEMENTS = 10 * 1000,
    MAX_COMPARED_BYTES = 1000 * 1000 * 1000,
    MAX_REPLACEMENT_BYTES = 16 * MEGABYTE
};

static int call_original(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/* A broken limit cannot be caught. */
static int guard_pcall(lua_State *lua)
{
    luaL_checkany(lua, 1);
    int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    luaL_checkstack(lua, 2, NULL);
    if (status != LUA_OK)
        sandbox_check_limits(lua);
    if (status == LUA_ERRMEM)
        return lua_error(lua);
    lua_pushboolean(lua, status == LUA_OK);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* Finalisers run with hooks off. */
static int guard_setmetatable(lua_State *lua)
{
    lua_settop(lua, 2);
    lua_pushliteral(lua, "__gc");
    if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
        return luaL_error(lua, "__gc is not allowed");
    return call_original(lua);
}

static int guard_rep(lua_State *lua)
{
    size_t length = 0;
    size_t separator = 0;
    luaL_checklstring(lua, 1, &length);
    lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator);
    sandbox_check_limits(lua);
    if (count > SANDBOX_MAX_STRING ||
        (count > 0 && (size_t)count * (length + separator) > SANDBOX_MAX_STRING + separator))
        return luaL_error(lua, "the string would be over 1 MB");
    return call_original(lua);
}

/* `start` counts from 1, or back from the end. */
static size_t rehearse(lua_State *lua, lua_Integer start, PatternSearch search)
{
    search.text = luaL_checklstring(lua, 1, &search.length);
    search.pattern = luaL_checklstring(lua, 2, &search.pattern_length);
    lua_Integer length = (lua_Integer)search.length;
    if (start > length + 1)
        return 0;
    search.start = (size_t)(start > 0                       ? start - 1
                            : start == 0 || start < -length ? 0
                                                            : length + start);
    return pattern_rehearse(lua, &search);
}

static const PatternSearch FIRST_MATCH = {.most_matches = 1, .may_anchor = true};

static int guard_find(lua_State *lua)
{
    luaL_checkstring(lua, 1);
    luaL_checkstring(lua, 2);
    sandbox_check_limits(lua);
    if ((uint64_t)lua_rawlen(lua, 1) * lua_rawlen(lua, 2) > MAX_COMPARED_BYTES)
        return luaL_error(lua, "the search would take too long");
    if (!lua_toboolean(lua, 4))
        rehearse(lua, luaL_optinteger(lua, 3, 1), FIRST_MATCH);
    return call_original(lua);
}

static int guard_match(lua_State *lua)
{
    rehearse(lua, luaL_optinteger(lua, 3, 1), FIRST_MATCH);
    return call_original(lua);
}

static int guard_gmatch(lua_State *lua)
{
    rehearse(lua, luaL_optinteger(lua, 3, 1), (PatternSearch){.most_matches = LUA_MAXINTEGER});
    return call_original(lua);
}

static int guard_gsub(lua_State *lua)
{
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    size_t matches = rehearse(lua, 1, (PatternSearch){.most_matches = most, .may_anchor = true});
    if (lua_type(lua, 3) == LUA_TSTRING && matches * lua_rawlen(lua, 3) > MAX_REPLACEMENT_BYTES)
        return luaL_error(lua, "the string would be over 1 MB");
    return call_original(lua);
}

static void check_span(lua_State *lua, int table, lua_Integer first, lua_Integer last)
{
    int most = MAX_ELEMENTS;
    if (lua_getmetatable(lua, table)) {
        most = MAX_INDIRECT_ELEMENTS;
        lua_pushliteral(lua, "__len");
        if (lua_rawget(lua, -2) != LUA_TNIL)
            luaL_error(lua, "the table functions take no table that has __len");
        lua_pop(lua, 2);
    }
    lua_Number count = (lua_Number)last - (lua_Number)first + 1;
    if (count > most)
        luaL_error(lua, "the table functions take at most %d elements", most);
    if (count > LUA_MINSTACK)
        sandbox_check_limits(lua);
}

/* A sparse table can have any length at all. */
static lua_Integer length_of_list(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return (lua_Integer)lua_rawlen(lua, 1);
}

static int guard_whole_list(lua_State *lua)
{
    check_span(lua, 1, 1, length_of_list(lua));
    return call_original(lua);
}

/* At the end of a list, these two move nothing. */
static int guard_insert(lua_State *lua)
{
    return lua_gettop(lua) == 2 ? call_original(lua) : guard_whole_list(lua);
}

static int guard_remove(lua_State *lua)
{
    return lua_isnoneornil(lua, 2) ? call_original(lua) : guard_whole_list(lua);
}

static int guard_range(lua_State *lua, int first)
{
    check_span(lua, 1, luaL_optinteger(lua, first, 1),
               luaL_optinteger(lua, first + 1, length_of_list(lua)));
    return call_original(lua);
}

static int guard_concat(lua_State *lua)
{
    return guard_range(lua, 3);
}

static int guard_unpack(lua_State *lua)
{
    return guard_range(lua, 2);
}

static int guard_move(lua_State *lua)
{
    if (!lua_isnoneornil(lua, 5))
        check_span(lua, 5, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return guard_range(lua, 2);
}

static int compare_within_limits(lua_State *lua)
{
    sandbox_check_limits(lua);
    if (lua_isnil(lua, lua_upvalueindex(1))) {
        lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    } else {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, 2, 1);
    }
    return 1;
}

static int guard_sort(lua_State *lua)
{
    lua_settop(lua, 2);
    lua_pushcclosure(lua, compare_within_limits, 1);
    return guard_whole_list(lua);
}

static const struct {
    const char *name;
    lua_CFunction open;
    const char *const *removed;
    const luaL_Reg *guards;
} LIBRARIES[] = {
    {LUA_GNAME, luaopen_base,
     (const char *const[]){"collectgarbage", "dofile", "load", "loadfile", "print", "warn",
                           "xpcall", NULL},
     (const luaL_Reg[]){{"pcall", guard_pcall}, {"setmetatable", guard_setmetatable}, {0}}},
    {LUA_STRLIBNAME, luaopen_string,
     (const char *const[]){"dump", "pack", "packsize", "unpack", NULL},
     (const luaL_Reg[]){{"rep", guard_rep},
                        {"find", guard_find},
                        {"match", guard_match},
                        {"gmatch", guard_gmatch},
                        {"gsub", guard_gsub},
                        {0}}},
    {LUA_TABLIBNAME, luaopen_table, (const char *const[]){NULL},
     (const luaL_Reg[]){{"insert", guard_insert},
                        {"remove", guard_remove},
                        {"concat", guard_concat},
                        {"unpack", guard_unpack},
                        {"move", guard_move},
                        {"sort", guard_sort},
                        {0}}},
    {LUA_MATHLIBNAME, luaopen_math, (const char *const[]){"random", "randomseed", NULL},
     (const luaL_Reg[]){{0}}},
    {LUA_UTF8LIBNAME, luaopen_utf8, (const char *const[]){NULL}, (const luaL_Reg[]){{0}}},
};

void library_open(lua_State *lua)
{
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].open, true);
        for (const char *const *name = LIBRARIES[i].removed; *name; name++) {
            lua_pushnil(lua);
            lua_setfield(lua, -2, *name);
        }
        for (const luaL_Reg *guard = LIBRARIES[i].guards; guard->name; guard++) {
            lua_getfield(lua, -1, guard->name);
            lua_pushcclosure(lua, guard->func, 1);
            lua_setfield(lua, -2, guard->name);
        }
        lua_pop(lua, 1);
    }
}
