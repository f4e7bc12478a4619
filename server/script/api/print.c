/* print.c - print(), which spells out tables, since an owner's eval so often answers with one. */
#include "api/api.h"
#include "fray/base/text.h"
#include "fray/log/log.h"

enum { MAX_DEPTH = 4, MAX_OUTPUT = MEGABYTE, MAX_LOGGED_LINES = 100, MAX_LOGGED_LENGTH = 4096 };

static void push_description(lua_State *lua, int index, int depth);

/* Calls table.NAME on the list on top of the stack, and leaves its result above that. */
static void call_table_function(lua_State *lua, const char *name, const char *argument)
{
    environment_push_built_in(lua, "table");
    lua_getfield(lua, -1, name);
    lua_replace(lua, -2);
    lua_pushvalue(lua, -2);
    lua_pushstring(lua, argument);
    lua_call(lua, 2, 1);
}

/* Its list in order, and then its other keys sorted. */
static void push_table_description(lua_State *lua, int table, int depth)
{
    lua_Integer length = (lua_Integer)lua_rawlen(lua, table);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        lua_Integer position = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (position >= 1 && position <= length)
            continue;
        push_description(lua, -2, MAX_DEPTH);
        lua_pushliteral(lua, " = ");
        push_description(lua, -3, depth + 1);
        lua_concat(lua, 3);
        lua_rawseti(lua, -4, (lua_Integer)lua_rawlen(lua, -4) + 1);
    }
    call_table_function(lua, "sort", NULL);
    lua_pop(lua, 1);
    int named = lua_gettop(lua);

    lua_newtable(lua);
    for (lua_Integer i = 1; i <= length; i++) {
        lua_rawgeti(lua, table, i);
        push_description(lua, -1, depth + 1);
        lua_remove(lua, -2);
        append(lua);
    }
    for (lua_Integer i = 1; lua_rawgeti(lua, named, i) != LUA_TNIL; i++)
        append(lua);
    lua_pop(lua, 1);
    call_table_function(lua, "concat", ", ");
    lua_pushliteral(lua, "{");
    lua_insert(lua, -2);
    lua_pushliteral(lua, "}");
    lua_concat(lua, 3);
    lua_replace(lua, named);
    lua_settop(lua, named);
}

static void push_description(lua_State *lua, int index, int depth)
{
    index = lua_absindex(lua, index);
    sandbox_check_limits(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (!lua_istable(lua, index))
        luaL_tolstring(lua, index, NULL);
    else if (luaL_callmeta(lua, index, "__tostring"))
        luaL_checkstring(lua, -1);
    else if (depth >= MAX_DEPTH)
        lua_pushliteral(lua, "{...}");
    else
        push_table_description(lua, index, depth);
}

static void add_lines(Buffer *out, const char *text, const char *end)
{
    while (text <= end) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        line_end = line_end ? line_end : end;
        text_add_printable(out, text, (size_t)(line_end - text));
        buffer_add_byte(out, '\n');
        text = line_end + 1;
    }
}

int print_values(lua_State *lua)
{
    Script *script = script_of(lua);
    int count = lua_gettop(lua);
    lua_pushliteral(lua, "");
    for (int index = 1; index <= count; index++) {
        lua_pushstring(lua, index > 1 ? " " : "");
        push_description(lua, index, 0);
        lua_concat(lua, 3);
    }
    const char *text = lua_tostring(lua, -1);
    Buffer *output = script->terms.output;
    if (output && output->length > MAX_OUTPUT)
        return luaL_error(lua, "the script printed over 1 MB");
    if (output)
        add_lines(output, text, text + lua_rawlen(lua, -1));
    else if (++script->logged_lines <= MAX_LOGGED_LINES)
        log_info("script: %.*s", MAX_LOGGED_LENGTH, text);
    return 0;
}
