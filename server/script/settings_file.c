#include "fray/script/settings_file.h"

#include "fray/base/collections.h"
#include "fray/script/source_text.h"
#include "run/run.h"

static const char SYNTAX[] = "The file is Lua. Write each setting as round_ms = 1500 or name = "
                             "\"Wend\", and begin a comment with --";

typedef struct {
    const char *path;
    Buffer text;
    AssignmentReader *read;
    void *context;
    const char **values;
    Buffer problem, faults;
} Reading;

/* Leaves the text of the value at `index` on the stack, where it is safe from the collector. */
static bool add_value(lua_State *lua, Reading *reading, int index)
{
    luaL_checkstack(lua, LUA_MINSTACK, "the list is too long");
    if (!lua_isstring(lua, index) && !lua_isboolean(lua, index))
        return false;
    int is_whole = 0;
    lua_Integer whole =
        lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    arrput(reading->values,
           is_whole ? lua_pushfstring(lua, "%I", whole) : luaL_tolstring(lua, index, NULL));
    return true;
}

static bool add_values(lua_State *lua, Reading *reading, int index)
{
    if (!lua_istable(lua, index))
        return add_value(lua, reading, index);
    size_t count = count_entries(lua, index);
    for (size_t i = 1; i <= count; i++) {
        lua_rawgeti(lua, index, (lua_Integer)i);
        if (!add_value(lua, reading, lua_gettop(lua)))
            return false;
    }
    return true;
}

/* The __newindex of the file's globals. */
static int assign(lua_State *lua)
{
    enum { KEY = 2, VALUE = 3 };
    Reading *reading = lua_touserdata(lua, lua_upvalueindex(1));
    const char *key = luaL_checkstring(lua, KEY);
    ARRAY_CLEAR(reading->values);
    reading->problem.length = 0;
    if (add_values(lua, reading, VALUE)) {
        arrput(reading->values, NULL);
        reading->read(reading->context,
                      &(Assignment){key, reading->values, lua_istable(lua, VALUE)},
                      &reading->problem);
    } else {
        buffer_format(&reading->problem,
                      "%s must be a number, \"text in quotes\", true, false or a { list }", key);
    }
    lua_Debug caller;
    if (reading->problem.length)
        buffer_format(&reading->faults, "%s:%d: %s\n", reading->path,
                      sandbox_find_caller(lua, &caller) ? caller.currentline : 1,
                      buffer_text(&reading->problem));
    return 0;
}

static void run_file(lua_State *lua, void *context)
{
    Reading *reading = context;
    sandbox_compile(lua, reading->path, buffer_text(&reading->text), reading->text.length);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, reading);
    lua_pushcclosure(lua, assign, 1);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 1);
    if (!lua_isnil(lua, -1))
        buffer_format(&reading->faults, "%s:1: write each setting as key = value, with no return\n",
                      reading->path);
}

bool script_read_settings(const char *path, AssignmentReader *read, void *context, Buffer *error)
{
    Reading reading = {.path = path, .read = read, .context = context};
    Sandbox sandbox = {0};
    sandbox_open(&sandbox, NULL);
    const char *unreadable = source_text_read(path, &reading.text);
    if (unreadable)
        buffer_format(&reading.faults, "%s: %s\n", path, unreadable);
    else if (!sandbox_run(&sandbox, FILE_TIME_LIMIT_MS, run_file, &reading))
        buffer_format(&reading.faults, "%s\n%s\n", buffer_text(&sandbox.error), SYNTAX);
    sandbox_close(&sandbox);

    bool good = !reading.faults.length;
    if (!good)
        buffer_add(error, reading.faults.data, reading.faults.length - 1);
    arrfree(reading.values);
    buffer_free(&reading.text);
    buffer_free(&reading.problem);
    buffer_free(&reading.faults);
    return good;
}
