/* stopping.c - signals, and the way to a clean stop. */
#include <signal.h>
#include <unistd.h>

#include "fray/log/log.h"
#include "state.h"

enum { SAVE_PATIENCE_MS = 30000, SAVE_RETRY_MS = 1000 };

static void save_to_stop(uv_timer_t *timer);

static void on_saved(void *context, const char *error)
{
    Host *host = context;
    if (!host->realm.store)
        return;
    if (!error || uv_now(&host->loop) >= host->stop_deadline) {
        uv_stop(&host->loop);
        return;
    }
    if (!host->stop_delayed)
        log_error("Cannot save, so the stop waits for up to %d s; a second signal forces it: %s",
                  SAVE_PATIENCE_MS / 1000, error);
    host->stop_delayed = true;
    uv_timer_start(&host->stop_timer, save_to_stop, SAVE_RETRY_MS, 0);
}

static void save_to_stop(uv_timer_t *timer)
{
    Host *host = timer->data;
    store_save_all(host->realm.store, on_saved, host);
}

void host_shut_down(void *context)
{
    Host *host = context;
    if (host->stop_deadline)
        return;
    log_info("Stopping");
    host->stop_deadline = uv_now(&host->loop) + SAVE_PATIENCE_MS;
    save_to_stop(&host->stop_timer);
}

static void on_signal(uv_signal_t *handle, int number)
{
    Host *host = handle->data;
    /* From a terminal, SIGHUP means that it has closed. From anywhere else it asks for a reload. */
    if (number == SIGHUP && !host->on_terminal)
        admin_run(host->admin, "reload");
    else if (host->stop_deadline)
        uv_stop(&host->loop);
    else
        host_shut_down(host);
}

void host_watch_signals(Host *host)
{
    static const int NUMBERS[HANDLED_SIGNALS] = {SIGINT, SIGTERM, SIGHUP};
    host->on_terminal = isatty(STDERR_FILENO);
    for (int i = 0; i < HANDLED_SIGNALS; i++) {
        uv_signal_init(&host->loop, &host->signals[i]);
        host->signals[i].data = host;
        uv_signal_start(&host->signals[i], on_signal, NUMBERS[i]);
    }
    uv_timer_init(&host->loop, &host->stop_timer);
    host->stop_timer.data = host;
}

void host_unwatch_signals(Host *host)
{
    for (int i = 0; i < HANDLED_SIGNALS; i++)
        uv_close((uv_handle_t *)&host->signals[i], NULL);
    uv_close((uv_handle_t *)&host->stop_timer, NULL);
}
