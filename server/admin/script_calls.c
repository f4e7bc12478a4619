/* script_calls.c - admin commands as Lua gives them. One that takes a while answers through a
 * callback, and the `run` or `eval` that gave it stays open until then. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/log/log.h"
#include "fray/script/console.h"
#include "request.h"

typedef struct ScriptCall {
    Request *script;    /* the `run` or `eval` that is waiting; or NULL */
    ScriptRef callback; /* or 0 */
    bool answered;
    ScriptAnswer answer;
    struct ScriptCall *prev, *next;
} ScriptCall;

static void free_call(Admin *admin, ScriptCall *call)
{
    DL_DELETE(admin->script_calls, call);
    buffer_free(&call->answer.text);
    json_decref(call->answer.result);
    free(call);
}

static void release_script(Request *script)
{
    if (--script->holds > 0)
        return;
    if (script->script_error.length)
        request_refuse(script, "%s", buffer_text(&script->script_error));
    else
        request_answer(script, NULL);
}

static void note_failure(Request *script, Buffer *why)
{
    if (!script)
        log_error("A script's command failed: %s", buffer_text(why));
    else if (!script->script_error.length)
        buffer_add(&script->script_error, why->data, why->length);
}

static void conclude(Admin *admin, ScriptCall *call)
{
    Request *script = call->script;
    Buffer error = {0};
    admin->running_script = script;
    if (call->callback && !script_call_back(admin->realm->world, call->callback, &call->answer,
                                            script ? &script->text : NULL, &error))
        note_failure(script, &error);
    else if (!call->callback && !call->answer.succeeded)
        note_failure(script, &call->answer.text);
    admin->running_script = NULL;
    buffer_free(&error);
    free_call(admin, call);
    if (script)
        release_script(script);
}

/* One for each turn of the loop, so a script that keeps asking cannot hold up the game. The
 * timer never has a wait of 0, which older libuv would fire again within the same turn. */
static void conclude_next(uv_timer_t *timer)
{
    Admin *admin = CONTAINER_OF(timer, Admin, script_answers);
    LIST_EACH(call, admin->script_calls) {
        if (call->answered) {
            uv_timer_start(timer, conclude_next, 1, 0);
            realm_advance(admin->realm);
            conclude(admin, call);
            realm_settle(admin->realm);
            return;
        }
    }
}

static void deliver(Request *request, Outcome outcome, const char *text, json_t *result)
{
    ScriptCall *call = request->asker.context;
    request->asker.deliver = request_log_failure; /* a restart may yet fail */
    call->answered = true;
    call->answer.succeeded = outcome != REQUEST_FAILED;
    call->answer.result = json_incref(result);
    buffer_add(&call->answer.text, text, strlen(text) - (*text != '\0'));
    if (!request->admin->closed)
        uv_timer_start(&request->admin->script_answers, conclude_next, 1, 0);
}

void script_calls_run(void *context, const char *const *words, ScriptRef callback,
                      ScriptAnswer *answer)
{
    Admin *admin = context;
    ScriptCall *call = memory_zeroed(sizeof *call);
    *call = (ScriptCall){.script = admin->running_script, .callback = callback};
    DL_APPEND(admin->script_calls, call);
    request_start(
        admin,
        &(Asker){.origin = FROM_SCRIPT, .role = ROLE_ADMIN, .deliver = deliver, .context = call},
        words);
    if (call->answered && !callback) {
        *answer = call->answer;
        call->answer = (ScriptAnswer){0};
        free_call(admin, call);
        return;
    }
    answer->succeeded = true;
    if (call->script)
        call->script->holds++;
}

void script_calls_watch(Request *request, void (*run)(Request *request))
{
    Admin *admin = request->admin;
    Request *outer = admin->running_script;
    admin->running_script = request;
    request->holds++;
    run(request);
    admin->running_script = outer;
    release_script(request);
}

void script_calls_forget_callbacks(Admin *admin)
{
    LIST_EACH(call, admin->script_calls)
        call->callback = 0;
}

void script_calls_free(Admin *admin)
{
    while (admin->script_calls)
        free_call(admin, admin->script_calls);
}
