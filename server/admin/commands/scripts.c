/* scripts.c - runs server scripts. */
#include <stdlib.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "fray/log/log.h"
#include "fray/script/console.h"
#include "table.h"

/* A file that is not where the asker stands is looked for among the bundled scripts. */
static char *script_path(const AdminOptions *options, const char *folder, const char *file)
{
    char *path = path_within(folder ? folder : ".", file);
    char *bundled = path_within(options->scripts_folder, file);
    bool is_bundled = access(path, F_OK) != 0 && access(bundled, F_OK) == 0;
    free(is_bundled ? path : bundled);
    return is_bundled ? bundled : path;
}

bool admin_check_scripts(const AdminOptions *options, const Content *content, Buffer *error)
{
    bool good = true;
    ARRAY_EACH(file, options->start_scripts) {
        char *path = script_path(options, NULL, *file);
        good = good && script_check_file(content, path, error);
        free(path);
    }
    return good;
}

static void log_outcome(Request *request, Outcome outcome, const char *text, json_t *result)
{
    if (outcome == REQUEST_FAILED)
        request_log_failure(request, outcome, text, result);
    else
        log_info("Ran %s", request->arguments[0]);
}

void start_scripts_run(Admin *admin)
{
    script_calls_forget_callbacks(admin);
    script_set_admin(admin->realm->world->content, script_calls_run, admin);
    ARRAY_EACH(file, admin->options.start_scripts)
        request_start(admin,
                      &(Asker){.origin = FROM_SERVER, .role = ROLE_ADMIN, .deliver = log_outcome},
                      (const char *const[]){"run", *file, NULL});
}

static void run_file(Request *request)
{
    char *path =
        script_path(&request->admin->options, request->asker.folder, request->arguments[0]);
    if (store_has_open(request->admin->realm->store, path))
        buffer_format(&request->script_error, "%s: that is the database", path);
    else
        script_run_file(request_world(request), path, (const char *const *)request->arguments + 1,
                        &request->text, &request->script_error);
    free(path);
}

static void run(Request *request)
{
    script_calls_watch(request, run_file);
}

static void run_line(Request *request)
{
    script_eval(request_world(request), request->arguments[0], &request->text,
                &request->script_error);
}

static void eval(Request *request)
{
    script_calls_watch(request, run_line);
}

const AdminCommand SCRIPT_COMMANDS[] = {
    {"run", "FILE [ARGS]", ROLE_ADMIN, run, "run a Lua file, your own or a bundled one",
     TAKES_MORE},
    {"eval", "LUA", ROLE_ADMIN, eval, "run a line of Lua, and print its value", TAKES_TEXT},
    {0},
};
