#include "sandbox/sandbox.h"

#include <limits.h>
#include <stdlib.h>
#include <time.h>

enum {
    INSTRUCTIONS_PER_CHECK = 200,
    /* A run may always add this much, so that one script's hoard does not stop all the others. */
    MEMORY_PER_RUN = MEGABYTE,
    /* Lua cannot say where an allocation failed. So the limit is enforced at the next instruction,
     * and allocations fail only well past it. */
    HARD_MEMORY_LIMIT = 2 * SANDBOX_MAX_MEMORY,
    /* Filling one takes as long as many instructions, so the limits are checked at once. */
    LARGE_BLOCK = 64 * 1024,
    STRING_HEADER = 64,
    MAX_ERROR = 1000
};

static const char TOO_LONG[] = "the script ran for too long";
static const char TOO_MUCH_MEMORY[] = "the script used too much memory";
static const char HUGE_STRING[] = "the script used too much memory: a string is over 1 MB";

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 * NS_PER_MS + now.tv_nsec;
}

int64_t thread_time_ns(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static bool time_is_up(TimeBudget *time)
{
    int64_t wall = read_clock(CLOCK_MONOTONIC);
    if (wall < time->next_look)
        return false;
    int64_t now = thread_time_ns();
    if (!time->started)
        time->started = now;
    int64_t left = time->limit - (now - time->started);
    time->next_look = wall + left;
    return left <= 0;
}

static const char *find_broken_limit(Sandbox *sandbox)
{
    if (sandbox->made_huge_string)
        return HUGE_STRING;
    if (sandbox->memory > sandbox->memory_limit)
        lua_gc(sandbox->lua, LUA_GCCOLLECT);
    if (sandbox->memory > sandbox->memory_limit)
        return TOO_MUCH_MEMORY;
    return time_is_up(&sandbox->time) ? TOO_LONG : NULL;
}

static void check_every(Sandbox *sandbox, int instructions);

void sandbox_check_limits(lua_State *lua)
{
    Sandbox *sandbox = sandbox_of(lua);
    if (!sandbox->broken_limit)
        sandbox->broken_limit = find_broken_limit(sandbox);
    if (sandbox->broken_limit) {
        check_every(sandbox, 1);
        lua_pushstring(lua, sandbox->broken_limit);
        lua_error(lua);
    }
}

static void on_instructions(lua_State *lua, lua_Debug *event)
{
    /* Setting the hook visits every open call, which deep recursion cannot afford each time. */
    if (lua_gethookcount(lua) != INSTRUCTIONS_PER_CHECK)
        check_every(sandbox_of(lua), INSTRUCTIONS_PER_CHECK);
    sandbox_check_limits(lua);
}

static void check_every(Sandbox *sandbox, int instructions)
{
    lua_sethook(sandbox->lua, on_instructions, LUA_MASKCOUNT, instructions);
}

/* For a new block, Lua passes the type of its object as `old_size`. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = context;
    size_t others = sandbox->memory - (block ? old_size : 0);
    if (!size) {
        free(block);
        sandbox->memory = others;
        return NULL;
    }
    void *resized = size <= HARD_MEMORY_LIMIT - others ? realloc(block, size) : NULL;
    if (!resized)
        return NULL;
    sandbox->memory = others + size;
    if (!block && old_size == LUA_TSTRING && size > SANDBOX_MAX_STRING + STRING_HEADER)
        sandbox->made_huge_string = true;
    if (sandbox->depth && (size > LARGE_BLOCK || sandbox->memory > sandbox->memory_limit))
        check_every(sandbox, 1);
    return resized;
}

bool sandbox_find_caller(lua_State *lua, lua_Debug *caller)
{
    for (int level = 0; lua_getstack(lua, level, caller); level++)
        if (lua_getinfo(lua, "Sl", caller) && caller->currentline > 0)
            return true;
    return false;
}

/* What follows the path in a message that Lua began with it, or else NULL. Lua keeps only the end
 * of a long path. */
static const char *after_path(const char *message, const char *path)
{
    static const char CUT[] = "...";
    size_t length = strlen(path);
    if (length >= LUA_IDSIZE && strncmp(message, CUT, strlen(CUT)) == 0) {
        message += strlen(CUT);
        path += length - (LUA_IDSIZE - sizeof CUT);
        length = strlen(path);
    }
    return strncmp(message, path, length) == 0 && message[length] == ':' ? message + length : NULL;
}

/* The message handler. It runs no Lua, since the hook is off when a limit is what failed. */
static int describe_error(lua_State *lua)
{
    Sandbox *sandbox = sandbox_of(lua);
    const char *message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error with no message";
    sandbox->error.length = 0;
    lua_Debug caller;
    if (sandbox_find_caller(lua, &caller)) {
        const char *path = caller.source + 1;
        const char *rest = after_path(message, path);
        if (rest)
            buffer_format(&sandbox->error, "%s", path);
        else
            buffer_format(&sandbox->error, "%s:%d: ", path, caller.currentline);
        message = rest ? rest : message;
        sandbox->error_has_place = true;
    }
    buffer_format(&sandbox->error, "%.*s", MAX_ERROR, message);
    return 1;
}

void sandbox_compile(lua_State *lua, const char *path, const char *text, size_t length)
{
    const char *chunk_name = lua_pushfstring(lua, "@%s", path);
    int status = luaL_loadbufferx(lua, text, length, chunk_name, "t");
    lua_remove(lua, -2);
    if (status == LUA_OK)
        return;
    const char *message = lua_tostring(lua, -1);
    const char *rest = after_path(message, path);
    lua_pushfstring(lua, rest ? "%s%s" : "%s:1: %s", path, rest ? rest : message);
    sandbox_of(lua)->error_has_place = true;
    lua_error(lua);
}

static int enter(lua_State *lua)
{
    const Sandbox *sandbox = sandbox_of(lua);
    sandbox->body(lua, sandbox->context);
    return 0;
}

static void renew_limits(Sandbox *sandbox, int limit_ms)
{
    size_t allowed = sandbox->memory + MEMORY_PER_RUN;
    sandbox->memory_limit = allowed > SANDBOX_MAX_MEMORY ? allowed : SANDBOX_MAX_MEMORY;
    sandbox->time = (TimeBudget){.limit = (int64_t)limit_ms * NS_PER_MS};
    sandbox->made_huge_string = false;
    sandbox->broken_limit = NULL;
    check_every(sandbox, INSTRUCTIONS_PER_CHECK);
}

static int call_protected(Sandbox *sandbox)
{
    lua_State *lua = sandbox->lua;
    if (!lua_checkstack(lua, 2))
        return LUA_ERRMEM;
    int top = lua_gettop(lua);
    lua_pushcfunction(lua, describe_error);
    lua_pushcfunction(lua, enter);
    sandbox->depth++;
    int status = lua_pcall(lua, 0, 0, top + 1);
    sandbox->depth--;
    lua_settop(lua, top);
    return status;
}

bool sandbox_run(Sandbox *sandbox, int limit_ms, SandboxBody *body, void *context)
{
    if (!sandbox->depth)
        renew_limits(sandbox, limit_ms);
    else if (!lua_gethook(sandbox->lua))
        check_every(sandbox, INSTRUCTIONS_PER_CHECK);
    sandbox->error_has_place = false;
    sandbox->body = body;
    sandbox->context = context;
    int status = call_protected(sandbox);
    if (status == LUA_ERRMEM || status == LUA_ERRERR) {
        /* The message handler has not had its say. */
        sandbox->error.length = 0;
        sandbox->error_has_place = false;
        buffer_add_text(&sandbox->error, TOO_MUCH_MEMORY);
    }
    if (status != LUA_OK && !sandbox->depth && sandbox->memory > SANDBOX_MAX_MEMORY)
        lua_gc(sandbox->lua, LUA_GCCOLLECT);
    return status == LUA_OK;
}

void sandbox_trust_this_run(lua_State *lua)
{
    if (sandbox_of(lua)->depth == 1)
        lua_sethook(lua, NULL, 0, 0);
}

static void open_globals(lua_State *lua, void *context)
{
    GlobalsOpener **add_globals = context;
    library_open(lua);
    if (*add_globals)
        (*add_globals)(lua);
    environment_fix_built_ins(lua);
}

/* Only a machine with no memory left can fail here. */
void sandbox_open(Sandbox *sandbox, GlobalsOpener *add_globals)
{
    *sandbox = (Sandbox){0};
    sandbox->lua = lua_newstate(allocate, sandbox);
    if (!sandbox->lua)
        abort();
    *(Sandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    if (!sandbox_run(sandbox, INT_MAX, open_globals, &add_globals))
        abort();
}

void sandbox_close(Sandbox *sandbox)
{
    lua_close(sandbox->lua);
    buffer_free(&sandbox->error);
}
