/* scheduling.c - fray.after, fray.every and fray.on, and the object that cancels each. */
#include "api/api.h"
#include "run/run.h"

enum { MAX_DELAY_SECONDS = 366 * 24 * 60 * 60, SHORTEST_PERIOD_MS = 100 };

static int start_timer(lua_State *lua, bool repeats)
{
    lua_Number wait = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, wait >= 0 && wait <= MAX_DELAY_SECONDS, 1,
                  "should be from 0 seconds to a year");
    Time delay = (Time)(wait * (lua_Number)seconds(1) + 0.5);
    luaL_argcheck(lua, !repeats || delay >= SHORTEST_PERIOD_MS, 1,
                  "should be at least 0.1 seconds");
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    Task *task = task_after(lua, lua_gettop(lua) - 2, delay);
    task->repeats = repeats;
    push_task(lua, task->handle);
    return 1;
}

static int after(lua_State *lua)
{
    return start_timer(lua, false);
}

static int every(lua_State *lua)
{
    return start_timer(lua, true);
}

static int on(lua_State *lua)
{
    Hook hook = check_choice(lua, 1, HOOK_NAMES);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    push_task(lua, task_listen(lua, hook)->handle);
    return 1;
}

const luaL_Reg SCHEDULING_FUNCTIONS[] = {{"after", after}, {"every", every}, {"on", on}, {0}};

static int cancel(lua_State *lua)
{
    Task *task = check_target_or_gone(lua, 1, OBJECT_TASK);
    if (task)
        task_cancel(task);
    return 0;
}

const Class TASK_CLASS = {.name = "timer or hook",
                          .queries = (const luaL_Reg[]){{"cancel", cancel}, {0}}};
