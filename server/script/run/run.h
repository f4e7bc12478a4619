/* run.h - how a running game enters Lua, now or later. */
#ifndef FRAY_SCRIPT_RUN_H
#define FRAY_SCRIPT_RUN_H

#include "fray/combat/controller.h"
#include "state.h"

enum { HOOK_TIME_LIMIT_MS = 50, FILE_TIME_LIMIT_MS = 1000 };

/* run.c */

/* False, once the error has gone where the terms say, if the body raised one. */
bool script_run(Script *script, World *world, Terms terms, SandboxBody *body, void *context);

/* Stops whatever the script has waiting in this world. */
void script_forget_world(Script *script, World *world);

/* Logs a fault, unless it has just been logged. */
void script_log_fault(Script *script, const char *fault);

static inline void push_ref(lua_State *lua, ScriptRef ref)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, ref);
}

/* Raises an error about the answer on top of the stack, at the line where `function` begins. */
void refuse_answer(lua_State *lua, ScriptRef function, const char *problem);

/* calls.c */

extern const ScriptCalls SCRIPT_CALLS;

/* tasks.c: each function that takes `count` pops a function and that many arguments. */

typedef struct Task {
    Timer timer;
    Script *script;
    Handle handle;
    ScriptRef call; /* a list of the function and its arguments */
    int argument_count;
    Time delay;
    bool repeats;
    Hook hook;      /* HOOK_COUNT unless it is a listener, which has no timer */
    int generation; /* how many tasks in a row set each other off, with no time between */

    /* A hook's call is dropped if its monster or its listener is gone by then. */
    LivingId subject;
    Handle listener;

    char *path; /* where an action was queued; NULL for any other task */
    int line;
    uint32_t deaths; /* that the action's livings had had by then */
} Task;

Task *task_after(lua_State *lua, int count, Time delay);
Task *task_listen(lua_State *lua, Hook hook);

/* For the end of the step. It is dropped if one of its arguments has died or gone by then. */
void task_queue_action(lua_State *lua, int count);

/* Pushes the task's function and arguments. */
void task_push_call(lua_State *lua, const Task *task);

void task_cancel(Task *task);
void tasks_start(Script *script, World *world);
void tasks_cancel_all(Script *script);

/* hooks.c */

/* The names that fray.on() takes, by Hook. */
extern const char *const HOOK_NAMES[];

void hooks_notice(Script *script, World *world, const Notice *notice);

/* controller.c */

typedef struct {
    Controller controller; /* begins with its id, as every definition does */
    ScriptRef evaluate_start, next_round, evaluate_end, spares;
} ScriptedController;

extern const ScriptedController SCRIPTED_CONTROLLER;

bool controller_is_scripted(const Controller *controller);

/* hand_over.c */

/* Copies the `data` of livings, items, rooms and fights to the world's new script. */
void script_hand_over(Script *old, World *world);

#endif
