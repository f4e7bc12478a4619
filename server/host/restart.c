/* restart.c - replaces the process: probe the new binary, hold the game still, save, exec. */
#include "fray/session/restart.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/log/log.h"
#include "state.h"

/* Names the descriptor of a file in memory that holds the hand-over. */
#define HANDOVER_VARIABLE "FRAY_HANDOVER"

enum { SETTLE_PATIENCE_MS = 3000, SETTLE_RETRY_MS = 10 };

/* An stb_ds array. */
static char **command_line(const Host *host, bool dry_run)
{
    char **words = NULL;
    arrput(words, host->restart.binary);
    arrput(words, "serve");
    if (dry_run)
        arrput(words, "--dry-run");
    for (char *const *word = host->program->words; *word; word++)
        arrput(words, *word);
    arrput(words, NULL);
    return words;
}

static void give_up(Host *host, const char *why)
{
    Restart restart = host->restart;
    host->restart = (Restart){0};
    log_error("Not restarted: %s", why);
    if (restart.deadline) {
        sessions_freeze(host->sessions, false);
        realm_resume_clock(&host->realm);
        store_wind_up(host->realm.store, false);
    }
    restart.failed(restart.context, why);
    free(restart.binary);
}

static bool write_handover(int file, json_t *state)
{
    char *text = json_dumps(state, JSON_COMPACT);
    char *number = string_format("%d", file);
    bool written = text && dprintf(file, "%s", text) > 0 && lseek(file, 0, SEEK_SET) == 0 &&
                   setenv(HANDOVER_VARIABLE, number, true) == 0;
    free(number);
    free(text);
    return written;
}

static void replace_process(Host *host)
{
    int file = memfd_create("handover", 0);
    if (file < 0) {
        give_up(host, strerror(errno));
        return;
    }
    recorder_wind_up(host->realm.recorder);
    log_info("Restarting into %s", host->restart.binary);
    char **words = command_line(host, false);
    json_t *state = sessions_hand_over(host->sessions, host->network);
    if (write_handover(file, state))
        execv(words[0], words);
    const char *why = strerror(errno);
    unsetenv(HANDOVER_VARIABLE);
    close(file);
    json_decref(state);
    arrfree(words);
    network_cancel_handover(host->network);
    give_up(host, why);
}

static void save_everyone(uv_timer_t *timer);

/* A login or an admin's command that was under way may have changed something since the save. */
static void on_saved(void *context, const char *error)
{
    Host *host = context;
    if (!host->realm.store)
        return;
    bool late = uv_now(&host->loop) >= host->restart.deadline;
    bool unsaved = store_figures(host->realm.store).queued > 0;
    if (error || host->stop_deadline)
        give_up(host, error ? error : "the server is stopping");
    else if (unsaved && late)
        give_up(host, "the game would not hold still to be saved");
    else if (unsaved || (!late && !sessions_are_still(host->sessions)))
        uv_timer_start(&host->restart_timer, save_everyone, SETTLE_RETRY_MS, 0);
    else
        replace_process(host);
}

static void save_everyone(uv_timer_t *timer)
{
    Host *host = CONTAINER_OF(timer, Host, restart_timer);
    store_save_all(host->realm.store, on_saved, host);
}

static void on_probed(Host *host, const char *problem)
{
    if (problem) {
        give_up(host, problem);
        return;
    }
    host->restart.deadline = uv_now(&host->loop) + SETTLE_PATIENCE_MS;
    sessions_freeze(host->sessions, true);
    realm_pause_clock(&host->realm);
    store_wind_up(host->realm.store, true);
    save_everyone(&host->restart_timer);
}

void host_restart(void *context, const char *binary, RestartFailed *failed, void *failed_context)
{
    Host *host = context;
    if (host->restart.binary) {
        failed(failed_context, "a restart is already under way");
        return;
    }
    host->restart = (Restart){.binary = string_copy(binary ? binary : host->program->path),
                              .failed = failed,
                              .context = failed_context};
    char **words = command_line(host, true);
    probe_start(host, words, on_probed);
    arrfree(words);
}

void host_take_over(Host *host)
{
    const char *number = getenv(HANDOVER_VARIABLE);
    int64_t descriptor = -1;
    FILE *file = number && parse_integer(number, 0, INT32_MAX, &descriptor)
                     ? fdopen((int)descriptor, "r")
                     : NULL;
    unsetenv(HANDOVER_VARIABLE);
    if (!file)
        return;
    json_t *state = json_loadf(file, 0, NULL);
    fclose(file);
    sessions_take_over(host->sessions, host->network, state);
    json_decref(state);
}
