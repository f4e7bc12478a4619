/* request.h - one use of an admin command, wherever it came from. */
#ifndef FRAY_ADMIN_REQUEST_H
#define FRAY_ADMIN_REQUEST_H

#include <jansson.h>

#include "fray/world/player.h"
#include "state.h"

typedef enum { FROM_SHELL, FROM_SCRIPT, FROM_GAME, FROM_SERVER } Origin;

typedef enum {
    REQUEST_DONE,
    REQUEST_FAILED,
    SERVER_STOPPING,   /* done, and the process is about to end */
    SERVER_RESTARTING, /* a failure may yet follow */
} Outcome;

typedef void RequestStep(Request *request);

/* `text` is whole lines, fit for a terminal. `result` is borrowed, and NULL on failure. */
typedef void Delivery(Request *request, Outcome outcome, const char *text, json_t *result);

/* Who asks, and how to answer them. */
typedef struct {
    Origin origin;
    AccountRole role;
    char name[MAX_NAME_LENGTH + 1]; /* of the character, in the game */
    const char *folder;             /* the shell's working folder; or NULL */
    Delivery *deliver;              /* or NULL, once nobody is waiting */
    void *context;
} Asker;

struct Request {
    Admin *admin;
    Asker asker;
    const struct AdminCommand *command;
    char **arguments; /* as many as the command allows, then NULL */
    Buffer text;      /* the answer so far */

    Arena memory;
    char **words;
    int holds;           /* a script's own run, and each command that it is waiting for */
    Buffer script_error; /* the first */
    RequestStep *errand; /* or NULL */
    Request *prev, *next;
};

/* Runs the command in `words`, which ends with NULL. Its answer is delivered now or later. */
void request_start(Admin *admin, const Asker *asker, const char *const *words);

/* A command ends with exactly one of the next three, which frees the request. They take over
 * `result`. With no result, JSON gets the text; with no text, people get the result in words. */
void request_answer(Request *request, json_t *result);
void request_answer_once_saved(Request *request, Living *player);
__attribute__((format(printf, 2, 3))) void request_refuse(Request *request, const char *format,
                                                          ...);

/* Adds a line to the answer. */
__attribute__((format(printf, 2, 3))) void request_say(Request *request, const char *format, ...);

/* Audits and delivers the text so far, for a command that the process will not outlive. */
void request_take_leave(Request *request, Outcome outcome);

/* Goes on from the event loop, outside any step, script or network handler. */
void request_defer(Request *request, RequestStep *errand);

/* A delivery for when nobody is waiting. */
Delivery request_log_failure;

void request_free(Request *request);

/* The asker as the audit log names them. */
const char *request_asker(const Request *request);

/* The asker's character, or NULL. */
Living *request_body(const Request *request);

/* `file` as seen from `folder`. The caller frees it. */
char *path_within(const char *folder, const char *file);

static inline World *request_world(const Request *request)
{
    return request->admin->realm->world;
}

static inline Store *request_store(const Request *request)
{
    return request->admin->realm->store;
}

#endif
