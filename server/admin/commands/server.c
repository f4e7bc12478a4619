/* server.c - saving, backing up, restarting and stopping. */
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "arguments.h"
#include "fray/base/memory.h"
#include "fray/log/log.h"
#include "table.h"

static void on_saved(void *request, const char *error)
{
    if (error) {
        request_refuse(request, "Not saved: %s", error);
    } else {
        request_say(request, "Saved.");
        request_answer(request, NULL);
    }
}

static void save(Request *request)
{
    store_save_all(request_store(request), on_saved, request);
}

static void on_backed_up(void *context, const char *error)
{
    Request *request = context;
    if (error) {
        request->text.length = 0;
        request_refuse(request, "No backup was made: %s", error);
    } else {
        request_answer(request, NULL);
    }
}

/* Only the shell may write wherever the server can. NULL if the file is not allowed. */
static char *backup_path(const Request *request, const char *file)
{
    if (request->asker.origin == FROM_SHELL)
        return path_within(request->asker.folder, file);
    if (strchr(file, '/') || *file == '.' || !*file)
        return NULL;
    char *folder = string_format("%s/backups", request->admin->options.data_folder);
    mkdir(folder, S_IRWXU);
    char *path = path_within(folder, file);
    free(folder);
    return path;
}

static void backup(Request *request)
{
    char *path = backup_path(request, request->arguments[0]);
    if (!path) {
        request_refuse(request, "Give a plain file name. It goes in the data folder's backups/.");
        return;
    }
    request_say(request, "Backed up to %s", path);
    store_backup(request_store(request), path, on_backed_up, request);
    free(path);
}

static void on_restart_failed(void *request, const char *error)
{
    request_refuse(request, "Not restarted: %s", error);
}

static void restart_now(Request *request)
{
    const AdminHost *host = &request->admin->options.host;
    const char *file = request->arguments[0];
    char *binary = file ? path_within(request->asker.folder, file) : NULL;
    request_take_leave(request, SERVER_RESTARTING);
    host->restart(host->context, binary, on_restart_failed, request);
    free(binary);
}

static bool is_backing_up(const Admin *admin)
{
    LIST_EACH(request, admin->requests)
        if (request->command && request->command->run == backup)
            return true;
    return false;
}

static void restart(Request *request)
{
    if (request->arguments[0] && request->asker.origin != FROM_SHELL)
        request_refuse(request, "Only the shell may name another binary.");
    else if (is_backing_up(request->admin))
        request_refuse(request, "A backup is under way. Restart once it is done.");
    else
        request_defer(request, restart_now);
}

static void stop_now(Request *request)
{
    const AdminHost *host = &request->admin->options.host;
    log_info("Shutting down for %s", request_asker(request));
    request_say(request, "Shut down.");
    request_take_leave(request, SERVER_STOPPING);
    request_free(request);
    host->shut_down(host->context);
}

static void on_last_save(void *request, const char *error)
{
    if (error)
        request_refuse(request,
                       "Still running, because saving failed: %s\n"
                       "Mend that, or lose what is unsaved with: shutdown force",
                       error);
    else
        request_defer(request, stop_now);
}

static void announce(Admin *admin, const char *wording, int64_t amount)
{
    EMIT(admin->realm->world, .kind = EVENT_NOTICE, .audience = TO_EVERYONE, .wording = wording,
         .amount = amount);
}

static void count_down(uv_timer_t *timer)
{
    static const int64_t WARNINGS[] = {3600, 900, 300, 60, 30, 10, 0};
    Admin *admin = CONTAINER_OF(timer, Admin, countdown);
    int64_t left = admin->seconds_to_shutdown;
    if (!left) {
        admin_run(admin, "shutdown");
        return;
    }
    if (left % 60)
        announce(admin, WORDING("admin.shutdown_seconds"), left);
    else
        announce(admin, WORDING("admin.shutdown_minutes"), left / 60);
    const int64_t *next = WARNINGS;
    while (*next >= left)
        next++;
    admin->seconds_to_shutdown = *next;
    uv_timer_start(timer, count_down, (uint64_t)seconds(left - *next), 0);
}

static void cancel_shutdown(Request *request)
{
    Admin *admin = request->admin;
    if (!uv_is_active((uv_handle_t *)&admin->countdown)) {
        request_refuse(request, "No shutdown is planned.");
        return;
    }
    uv_timer_stop(&admin->countdown);
    announce(admin, WORDING("admin.shutdown_cancelled"), 0);
    request_say(request, "Cancelled the shutdown.");
    request_answer(request, NULL);
}

static void shut_down(Request *request)
{
    Admin *admin = request->admin;
    const char *when = request->arguments[0];
    int64_t delay = 0;
    if (!when || strcasecmp(when, "now") == 0) {
        store_save_all(request_store(request), on_last_save, request);
    } else if (strcasecmp(when, "force") == 0) {
        request_defer(request, stop_now);
    } else if (strcasecmp(when, "cancel") == 0) {
        cancel_shutdown(request);
    } else if (need_duration(request, when, &delay)) {
        admin->seconds_to_shutdown = delay;
        count_down(&admin->countdown);
        request_say(request, "Shutting down in %lld seconds.", (long long)delay);
        request_answer(request, NULL);
    }
}

const AdminCommand SERVER_COMMANDS[] = {
    {"save", "", ROLE_ADMIN, save, "write every change to disk now", 0},
    {"backup", "FILE", ROLE_ADMIN, backup, "copy the database while play goes on", 0},
    {"restart", "[BINARY]", ROLE_ADMIN, restart, "start afresh, keeping telnet players", 0},
    {"shutdown", "[TIME|cancel|force]", ROLE_ADMIN, shut_down, "save and stop, now or later", 0},
    {0},
};
