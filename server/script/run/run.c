#include "run/run.h"

#include <time.h>

#include "api/api.h"
#include "fray/base/text.h"
#include "fray/log/log.h"

enum { REPEATED_FAULT_SECONDS = 5 };

void script_log_fault(Script *script, const char *fault)
{
    if (script->caught_fault) {
        if (!script->caught_fault->length)
            text_add_printable(script->caught_fault, fault, strlen(fault));
        return;
    }
    int64_t now = time(NULL);
    if (now - script->last_logged_at < REPEATED_FAULT_SECONDS &&
        strcmp(fault, buffer_text(&script->last_logged)) == 0)
        return;
    script->last_logged_at = now;
    script->last_logged.length = 0;
    buffer_add_text(&script->last_logged, fault);
    log_error("%s", fault);
}

void script_forget_world(Script *script, World *world)
{
    if (!world || script->world != world)
        return;
    tasks_cancel_all(script);
    objects_forget_all(script);
    script->world = NULL;
}

bool script_run(Script *script, World *world, Terms terms, SandboxBody *body, void *context)
{
    Sandbox *sandbox = &script->sandbox;
    if (script->world != world) {
        script_forget_world(script, script->world);
        script->world = world;
    }
    if (!sandbox->depth)
        script->creations = script->logged_lines = 0;
    if (!terms.dice)
        terms.dice = &world->dice;

    Terms outer = script->terms;
    script->terms = terms;
    bool succeeded =
        sandbox_run(sandbox, terms.limit_ms ? terms.limit_ms : HOOK_TIME_LIMIT_MS, body, context);
    script->terms = outer;

    if (!succeeded && terms.error)
        buffer_add_text(terms.error, buffer_text(&sandbox->error));
    else if (!succeeded)
        script_log_fault(script, buffer_text(&sandbox->error));
    return succeeded;
}

void refuse_answer(lua_State *lua, ScriptRef function, const char *problem)
{
    const char *answer = luaL_tolstring(lua, -1, NULL);
    lua_Debug definition;
    push_ref(lua, function);
    lua_getinfo(lua, ">S", &definition);
    luaL_error(lua, "%s:%d: the answer \"%s\" %s", definition.source + 1, definition.linedefined,
               answer, problem);
}
