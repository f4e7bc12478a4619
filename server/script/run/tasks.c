/* tasks.c - Lua that runs later, as a step of its own: timers, hooks and queued actions. */
#include <stdlib.h>

#include "api/api.h"
#include "fray/combat/daemon.h"
#include "run/run.h"

enum {
    MAX_TASKS = 50000,
    MAX_GENERATIONS = 20,
    /* However many tasks there are, players get the rest of each window. */
    WINDOW_MS = 100,
    WINDOW_SHARE_NS = 50 * NS_PER_MS
};

static Task *task_create(lua_State *lua, int count)
{
    Script *script = script_of(lua);
    if (script->schedule.count >= MAX_TASKS)
        luaL_error(lua, "over %d timers and hooks are waiting", MAX_TASKS);
    lua_createtable(lua, count + 1, 0);
    lua_insert(lua, -count - 2);
    for (int i = count + 1; i > 0; i--)
        lua_rawseti(lua, -i - 1, i);
    ScriptRef call = luaL_ref(lua, LUA_REGISTRYINDEX);

    Task *task = memory_zeroed(sizeof *task);
    *task = (Task){.script = script, .call = call, .argument_count = count, .hook = HOOK_COUNT};
    task->handle = pool_add(&script->schedule.pool, task);
    script->schedule.count++;
    return task;
}

void task_cancel(Task *task)
{
    Script *script = task->script;
    if (timer_is_running(&task->timer))
        timer_stop(&script->world->timers, &task->timer);
    if (task->hook != HOOK_COUNT)
        ARRAY_REMOVE(script->schedule.listeners[task->hook], task);
    luaL_unref(script->sandbox.lua, LUA_REGISTRYINDEX, task->call);
    pool_remove(&script->schedule.pool, task->handle);
    script->schedule.count--;
    free(task->path);
    free(task);
}

void task_push_call(lua_State *lua, const Task *task)
{
    luaL_checkstack(lua, task->argument_count + LUA_MINSTACK, NULL);
    push_ref(lua, task->call);
    int list = lua_gettop(lua);
    for (int i = 0; i <= task->argument_count; i++)
        lua_rawgeti(lua, list, i + 1);
    lua_remove(lua, list);
}

/* Of the livings among the top `count` values. A player wakes from death, so only this shows it. */
static uint32_t count_deaths(lua_State *lua, int count)
{
    uint32_t deaths = 0;
    for (int index = -count; index < 0; index++) {
        const Living *living = to_target(lua, index, OBJECT_LIVING);
        deaths += living ? living->combat.deaths : 0;
    }
    return deaths;
}

static bool is_overtaken(lua_State *lua, const Task *task)
{
    for (int index = -task->argument_count; index < 0; index++)
        if (is_stale(lua, index))
            return true;
    return count_deaths(lua, task->argument_count) != task->deaths;
}

static Dice *dice_of_arguments(lua_State *lua, World *world)
{
    for (int index = 2; index <= lua_gettop(lua); index++) {
        const Living *living = to_target(lua, index, OBJECT_LIVING);
        Fight *fight = living ? living->combat.fight : to_target(lua, index, OBJECT_FIGHT);
        if (fight)
            return &fight->dice;
    }
    return &world->dice;
}

/* A queued action is C, so its errors need the line of the script that asked for it. */
static void perform_action(lua_State *lua, const Task *task)
{
    task->script->terms.path = task->path;
    if (!is_overtaken(lua, task) && lua_pcall(lua, task->argument_count, 0, 0) != LUA_OK)
        luaL_error(lua, "%s:%d: %s", task->path, task->line, lua_tostring(lua, -1));
}

/* In the simulator a fallen monster is not removed, but is just as dead. */
static bool has_lost_its_subject(const Task *task)
{
    if (!task->subject.handle.generation)
        return false;
    const Living *subject = living_find(task->script->world, task->subject);
    return !subject || subject->hp <= 0;
}

static void perform(lua_State *lua, void *context)
{
    const Task *task = context;
    Script *script = task->script;
    if (has_lost_its_subject(task) ||
        (task->listener.generation && !pool_find(&script->schedule.pool, task->listener)))
        return;
    task_push_call(lua, task);
    script->terms.dice = dice_of_arguments(lua, script->world);
    if (task->path)
        perform_action(lua, task);
    else
        lua_call(lua, task->argument_count, 0);
}

static bool window_has_time(Schedule *schedule, Time now)
{
    if (now >= schedule->window_ends) {
        schedule->window_ends = now + WINDOW_MS;
        schedule->window_spent_ns = 0;
    }
    return schedule->window_spent_ns < WINDOW_SHARE_NS;
}

static void on_due(void *context, Timer *timer)
{
    World *world = context;
    Task *task = CONTAINER_OF(timer, Task, timer);
    Script *script = task->script;
    Schedule *schedule = &script->schedule;
    /* The simulator has no players to make way for, and its results must not depend on speed. */
    if (!window_has_time(schedule, world->now) && !world->combat->sparring) {
        timer_start(&world->timers, timer, schedule->window_ends, on_due);
        return;
    }
    Handle handle = task->handle;
    int64_t started = thread_time_ns();
    schedule->generation = task->generation;
    bool succeeded = script_run(script, world, (Terms){0}, perform, task);
    schedule->generation = 0;
    schedule->window_spent_ns += thread_time_ns() - started;

    if (!pool_find(&schedule->pool, handle))
        return; /* it cancelled itself */
    if (task->repeats && succeeded)
        world_start_timer(world, timer, task->delay, on_due);
    else
        task_cancel(task);
}

Task *task_after(lua_State *lua, int count, Time delay)
{
    Script *script = script_of(lua);
    int generation = delay ? 1 : script->schedule.generation + 1;
    if (generation > MAX_GENERATIONS)
        luaL_error(lua, "hooks and timers have set each other off %d times over", MAX_GENERATIONS);
    Task *task = task_create(lua, count);
    task->delay = delay;
    task->generation = generation;
    if (script->world)
        world_start_timer(script->world, &task->timer, delay, on_due);
    return task;
}

Task *task_listen(lua_State *lua, Hook hook)
{
    Script *script = script_of(lua);
    Task *task = task_create(lua, 0);
    task->hook = hook;
    arrput(script->schedule.listeners[hook], task);
    script->content->hooks_wanted[hook] = true;
    return task;
}

void task_queue_action(lua_State *lua, int count)
{
    uint32_t deaths = count_deaths(lua, count);
    Task *task = task_after(lua, count, 0);
    lua_Debug caller;
    task->deaths = deaths;
    bool is_placed = sandbox_find_caller(lua, &caller);
    task->path = string_copy(is_placed ? caller.source + 1 : "a hook");
    task->line = is_placed ? caller.currentline : 0;
}

static void start_waiting_timers(lua_State *lua, void *context)
{
    Script *script = script_of(lua);
    ARRAY_EACH(slot, script->schedule.pool.slots) {
        Task *task = slot->object;
        if (task && task->hook == HOOK_COUNT && !timer_is_running(&task->timer))
            world_start_timer(script->world, &task->timer, task->delay, on_due);
    }
}

void tasks_start(Script *script, World *world)
{
    if (script->schedule.started)
        return;
    script_run(script, world, (Terms){0}, start_waiting_timers, NULL);
    script->schedule.started = true;
}

void tasks_cancel_all(Script *script)
{
    Schedule *schedule = &script->schedule;
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        arrfree(schedule->listeners[hook]);
    ARRAY_EACH(slot, schedule->pool.slots)
        if (slot->object)
            task_cancel(slot->object);
    schedule->window_ends = 0;
}
