#include "api/api.h"
#include "fray/script/source_text.h"
#include "run/run.h"

enum { MAX_ADMIN_WORDS = 64 };

typedef struct {
    const char *path, *text;
    const char *const *arguments;
    bool may_be_expression;
} Chunk;

void script_set_admin(const Content *content, ScriptAdmin *admin, void *context)
{
    content->script->admin = admin;
    content->script->admin_context = context;
}

static void push_json(lua_State *lua, json_t *value)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (json_is_object(value)) {
        lua_newtable(lua);
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
            push_json(lua, json_object_iter_value(at));
            lua_setfield(lua, -2, json_object_iter_key(at));
        }
    } else if (json_is_array(value)) {
        lua_newtable(lua);
        for (size_t i = 0; i < json_array_size(value); i++) {
            push_json(lua, json_array_get(value, i));
            lua_rawseti(lua, -2, (lua_Integer)i + 1);
        }
    } else if (json_is_integer(value)) {
        lua_pushinteger(lua, json_integer_value(value));
    } else if (json_is_real(value)) {
        lua_pushnumber(lua, json_real_value(value));
    } else if (json_is_boolean(value)) {
        lua_pushboolean(lua, json_is_true(value));
    } else {
        lua_pushstring(lua, json_string_value(value));
    }
}

static int push_admin_answer(lua_State *lua)
{
    ScriptAnswer *answer = lua_touserdata(lua, 1);
    if (!answer->succeeded)
        luaL_pushfail(lua);
    else if (answer->result && !json_is_null(answer->result))
        push_json(lua, answer->result);
    else
        lua_pushboolean(lua, true);
    lua_pushstring(lua, buffer_text(&answer->text));
    return 2;
}

static int call_admin(lua_State *lua)
{
    Script *script = script_of(lua);
    bool has_callback = lua_gettop(lua) > 1 && lua_isfunction(lua, -1);
    int count = lua_gettop(lua) - has_callback;
    const char *words[MAX_ADMIN_WORDS + 1] = {0};
    if (!script->admin)
        return luaL_error(lua, "there are no admin commands here");
    if (count < 1 || count > MAX_ADMIN_WORDS)
        return luaL_error(lua, "admin() takes from 1 to %d words", MAX_ADMIN_WORDS);
    luaL_checkstack(lua, count + LUA_MINSTACK, NULL);
    for (int i = 0; i < count; i++)
        words[i] =
            to_object(lua, i + 1) ? luaL_tolstring(lua, i + 1, NULL) : luaL_checkstring(lua, i + 1);
    ScriptRef callback = 0;
    if (has_callback) {
        lua_pushvalue(lua, count + 1);
        callback = luaL_ref(lua, LUA_REGISTRYINDEX);
    }

    ScriptAnswer answer = {0};
    script->admin(script->admin_context, words, callback, &answer);
    /* Protected, so that running out of memory leaks nothing. */
    lua_pushcfunction(lua, push_admin_answer);
    lua_pushlightuserdata(lua, &answer);
    int status = lua_pcall(lua, 1, 2, 0);
    buffer_free(&answer.text);
    json_decref(answer.result);
    return status == LUA_OK ? 2 : lua_error(lua);
}

typedef struct {
    ScriptRef function;
    ScriptAnswer *answer;
} Callback;

static void call_back(lua_State *lua, void *context)
{
    const Callback *callback = context;
    push_ref(lua, callback->function);
    luaL_unref(lua, LUA_REGISTRYINDEX, callback->function);
    lua_pushcfunction(lua, push_admin_answer);
    lua_pushlightuserdata(lua, callback->answer);
    lua_call(lua, 1, 2);
    lua_call(lua, 2, 0);
}

bool script_call_back(World *world, ScriptRef callback, ScriptAnswer *answer, Buffer *output,
                      Buffer *error)
{
    return script_run(world->content->script, world, (Terms){.output = output, .error = error},
                      call_back, &(Callback){callback, answer});
}

/* `admin` and `arg` are this script's alone. */
static void push_environment(lua_State *lua, const Chunk *chunk)
{
    environment_push(lua, chunk->text);
    set_actions(lua, (const luaL_Reg[]){{"admin", call_admin}, {0}});
    lua_pushliteral(lua, "arg");
    lua_newtable(lua);
    for (const char *const *argument = chunk->arguments; argument && *argument; argument++) {
        lua_pushstring(lua, *argument);
        append(lua);
    }
    lua_pushstring(lua, chunk->path);
    lua_rawseti(lua, -2, 0);
    lua_rawset(lua, -3);
}

static bool push_as_expression(lua_State *lua, const Chunk *chunk)
{
    const char *source = lua_pushfstring(lua, "return %s", chunk->text);
    const char *name = lua_pushfstring(lua, "@%s", chunk->path);
    return luaL_loadbufferx(lua, source, strlen(source), name, "t") == LUA_OK;
}

static void compile(lua_State *lua, void *context)
{
    const Chunk *chunk = context;
    if (!chunk->may_be_expression || !push_as_expression(lua, chunk))
        sandbox_compile(lua, chunk->path, chunk->text, strlen(chunk->text));
}

static void execute(lua_State *lua, void *context)
{
    const Chunk *chunk = context;
    compile(lua, context);
    push_environment(lua, chunk);
    lua_setupvalue(lua, -2, 1);
    lua_insert(lua, 1);
    lua_settop(lua, 1);
    for (const char *const *argument = chunk->arguments; argument && *argument; argument++) {
        luaL_checkstack(lua, LUA_MINSTACK, "too many arguments");
        lua_pushstring(lua, *argument);
    }
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    luaL_checkstack(lua, LUA_MINSTACK, "too many results");
    if (lua_gettop(lua))
        print_values(lua);
}

static bool run_chunk(World *world, Chunk chunk, Buffer *output, Buffer *error)
{
    Terms terms = {.limit_ms = FILE_TIME_LIMIT_MS, .output = output, .error = error};
    return script_run(world->content->script, world, terms, execute, &chunk);
}

static bool read_file(const char *path, Buffer *text, Buffer *error)
{
    const char *why = source_text_read(path, text);
    if (why)
        buffer_format(error, "%s: %s", path, why);
    /* Lua skips a "#!" line only in the files that it opens itself. */
    else if (strncmp(buffer_text(text), "#!", 2) == 0)
        memset(text->data, '-', 2);
    return !why;
}

bool script_run_file(World *world, const char *path, const char *const *arguments, Buffer *output,
                     Buffer *error)
{
    Buffer text = {0};
    bool succeeded =
        read_file(path, &text, error) &&
        run_chunk(world, (Chunk){.path = path, .text = buffer_text(&text), .arguments = arguments},
                  output, error);
    buffer_free(&text);
    return succeeded;
}

bool script_eval(World *world, const char *source, Buffer *output, Buffer *error)
{
    return run_chunk(world, (Chunk){.path = "eval", .text = source, .may_be_expression = true},
                     output, error);
}

bool script_check_file(const Content *content, const char *path, Buffer *error)
{
    Sandbox *sandbox = &content->script->sandbox;
    Buffer text = {0};
    bool succeeded = read_file(path, &text, error);
    if (succeeded && !sandbox_run(sandbox, FILE_TIME_LIMIT_MS, compile,
                                  &(Chunk){.path = path, .text = buffer_text(&text)})) {
        buffer_add_text(error, buffer_text(&sandbox->error));
        succeeded = false;
    }
    buffer_free(&text);
    return succeeded;
}
