/* state.h - the running server, as the files of this module share it. */
#ifndef FRAY_HOST_STATE_H
#define FRAY_HOST_STATE_H

#include <jansson.h>

#include "fray/admin/admin.h"
#include "fray/host/host.h"
#include "fray/session/session.h"

typedef enum { SERVICE_WEB, SERVICE_WEB_TLS, SERVICE_TLS, SERVICE_TELNET, SERVICE_COUNT } Service;
enum { HANDLED_SIGNALS = 3 };

/* Zeroed unless one is under way. */
typedef struct {
    char *binary;
    RestartFailed *failed;
    void *context;
    uint64_t deadline; /* in the loop's time; 0 until the game is held still */
} Restart;

/* A pointer to a part is NULL until that part has been made. */
typedef struct {
    const Settings *settings;
    const Program *program;
    int64_t started_at; /* Unix seconds */

    uv_loop_t loop;
    Realm realm;
    Sessions *sessions;
    Network *network;
    Admin *admin;
    struct MetricsServer *metrics;

    AddressRange *proxies; /* these two are stb_ds arrays that the network refers to */
    const char **web_origins;
    int ports[SERVICE_COUNT]; /* 0 where there is no listener */

    uv_signal_t signals[HANDLED_SIGNALS];
    bool on_terminal;
    uv_timer_t stop_timer;
    uint64_t stop_deadline; /* in the loop's time; 0 until a stop is asked for */
    bool stop_delayed;

    Restart restart;
    struct Probe *probe;
    uv_timer_t restart_timer;
} Host;

/* host.c */

/* NULL, adding its faults, if the world is broken. */
Content *host_load_world(const Settings *settings, Buffer *error);

/* listeners.c */

NetworkOptions host_network_options(Host *host);
bool host_load_certificate(void *context, Buffer *error);
bool host_listen(Host *host, Buffer *error);

/* Whoever started the server may connect once the last of these lines is out. */
void host_announce(const Host *host);

/* listing.c */

void host_report_status(void *context, StatusReport *report);

/* stopping.c */

void host_watch_signals(Host *host);
void host_unwatch_signals(Host *host);

/* Saves everyone, and then ends the loop. */
void host_shut_down(void *context);

/* restart.c, probe.c and dry_run.c */

void host_restart(void *context, const char *binary, RestartFailed *failed, void *failed_context);

/* Picks up the listeners and players of the process before, if there was one. */
void host_take_over(Host *host);

/* `problem` is NULL if the binary is fit to take over. */
typedef void ProbeDone(Host *host, const char *problem);
void probe_start(Host *host, char **words, ProbeDone *done);
void probe_cancel(Host *host);

/* What a dry run prints: all that a restart cannot change. The caller frees it. */
#define READY_TO_SERVE "Ready to serve"
char *host_readiness(const Settings *settings);

/* metrics.c and metrics_server.c */

void host_add_metrics(void *context, Buffer *out);
bool metrics_listen(Host *host, Buffer *error);
int metrics_port(const struct MetricsServer *server);
void metrics_close(struct MetricsServer *server);

#endif
