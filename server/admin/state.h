/* state.h - what the files of this module share. */
#ifndef FRAY_ADMIN_STATE_H
#define FRAY_ADMIN_STATE_H

#include <uv.h>

#include "fray/admin/admin.h"
#include "fray/script/console.h"
#include "fray/store/worker.h"

typedef struct Request Request;

struct Admin {
    Realm *realm;
    Sessions *sessions;
    AdminOptions options;
    int64_t started_at; /* Unix seconds */
    bool closed;

    Request *requests;  /* a list of those not yet answered */
    uv_timer_t errands; /* runs the requests that wait for the step to end */

    struct ScriptCall *script_calls; /* a list */
    Request *running_script;         /* the `run` or `eval` whose Lua is running now; or NULL */
    uv_timer_t script_answers;

    uv_pipe_t listener;
    struct Caller *callers; /* a list */

    /* Reads every reloaded world. In libuv's pool, each thread would come to hold heap for one. */
    Worker *loader;
    bool reloading;

    Buffer ban_notice;
    uv_timer_t countdown;
    int64_t seconds_to_shutdown; /* when the countdown next fires */
};

/* socket.c */
bool control_socket_open(Admin *admin, Buffer *error);
void control_socket_close(Admin *admin);

/* in_game.c */
void run_typed_command(void *admin, Session *session, const char *line);

/* script_calls.c */
ScriptAdmin script_calls_run;
void script_calls_forget_callbacks(Admin *admin);
void script_calls_free(Admin *admin);

/* Has `run` run the request's Lua, and answers once the commands that it gave have too. */
void script_calls_watch(Request *request, void (*run)(Request *request));

/* commands/moderation.c */
const char *ban_refusal(void *context, const char *name, const Address *address);

/* commands/scripts.c */
void start_scripts_run(Admin *admin);

#endif
