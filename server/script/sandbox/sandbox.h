/* sandbox.h - a Lua state whose code reaches nothing outside it, and is bounded in time and memory.
 * Whatever can raise an error runs inside sandbox_run(), so it never unwinds any further. */
#ifndef FRAY_SCRIPT_SANDBOX_H
#define FRAY_SCRIPT_SANDBOX_H

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

#include "fray/base/buffer.h"

enum {
    MEGABYTE = 1024 * 1024,
    SANDBOX_MAX_MEMORY = 128 * MEGABYTE,
    SANDBOX_MAX_STRING = MEGABYTE,
    NS_PER_MS = 1000 * 1000
};

/* Processor time is what counts, so a busy machine fails no script. All are in nanoseconds. */
typedef struct {
    int64_t limit;
    int64_t started;   /* by the thread's clock; 0 until a run has lasted long enough to matter */
    int64_t next_look; /* by the wall clock, which is cheaper to read and never slower */
} TimeBudget;

typedef void SandboxBody(lua_State *lua, void *context);

typedef struct {
    lua_State *lua;
    SandboxBody *body; /* of the run that began last */
    void *context;
    int depth; /* of runs within runs, which share the limits of the outermost */
    TimeBudget time;
    size_t memory, memory_limit;
    bool made_huge_string;
    const char *broken_limit; /* or NULL; once set, nothing more of this run executes */

    Buffer error; /* of the last run that failed */
    bool error_has_place;
} Sandbox;

typedef void GlobalsOpener(lua_State *lua);

/* The sandbox must stay where it is until it is closed. `add_globals` may be NULL. */
void sandbox_open(Sandbox *sandbox, GlobalsOpener *add_globals);
void sandbox_close(Sandbox *sandbox);

static inline Sandbox *sandbox_of(lua_State *lua)
{
    return *(Sandbox **)lua_getextraspace(lua);
}

/* Runs `body` on an empty stack. False if it raised an error. */
bool sandbox_run(Sandbox *sandbox, int limit_ms, SandboxBody *body, void *context);

/* For a body that calls only the program's own Lua, which runs faster with no count kept of its
 * instructions. Any run within this one starts the count again. */
void sandbox_trust_this_run(lua_State *lua);

/* Pushes source text as a function, or raises its syntax error. */
void sandbox_compile(lua_State *lua, const char *path, const char *text, size_t length);

/* Raises an error if a limit has been passed. C that a script can keep busy calls it often. */
void sandbox_check_limits(lua_State *lua);

/* The innermost Lua function that is running: `source` + 1 is its path. False if there is none. */
bool sandbox_find_caller(lua_State *lua, lua_Debug *caller);

/* How much processor time this thread has had. */
int64_t thread_time_ns(void);

static inline size_t count_entries(lua_State *lua, int table)
{
    size_t count = 0;
    table = lua_absindex(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1))
        count++;
    return count;
}

/* library.c */

/* The safe part of Lua's own library, for sandbox_open(). */
void library_open(lua_State *lua);

/* environment.c */

/* For sandbox_open(): the globals so far are the built-in ones. */
void environment_fix_built_ins(lua_State *lua);

/* Pushes the globals for the file whose source is `text`. */
void environment_push(lua_State *lua, const char *text);

/* Pushes a global as no script has changed it. Scripts must not be given a table from here. */
void environment_push_built_in(lua_State *lua, const char *name);

/* pattern.c */

/* Both strings are Lua's, so a NUL follows each. */
typedef struct {
    const char *text, *pattern;
    size_t length, pattern_length, start;
    lua_Integer most_matches;
    bool may_anchor; /* in gmatch, a ^ stands for itself */
} PatternSearch;

/* Counts a search's matches, raising an error if that takes too long. Lua's own matcher cannot be
 * interrupted, so it is only given what has got through this one. */
size_t pattern_rehearse(lua_State *lua, const PatternSearch *search);

#endif
