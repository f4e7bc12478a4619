/* metrics.c - the server's figures in Prometheus's text format. */
#include <inttypes.h>

#include "fray/combat/daemon.h"
#include "state.h"

static const double NS_PER_SECOND = 1e9;

static void add_heading(Buffer *out, const char *name, const char *type, const char *help)
{
    buffer_format(out, "# HELP fray_%s %s\n# TYPE fray_%s %s\n", name, help, name, type);
}

static void add_value(Buffer *out, const char *name, double value, const char *help)
{
    add_heading(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    buffer_format(out, "fray_%s %.15g\n", name, value);
}

static void add_histogram(Buffer *out, const char *name, const Histogram *histogram,
                          const char *help)
{
    add_heading(out, name, "histogram", help);
    int64_t count = 0;
    for (size_t bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        count += histogram->counts[bucket];
        buffer_format(out, "fray_%s_bucket{le=\"", name);
        if (bucket < HISTOGRAM_BUCKETS - 1)
            buffer_format(out, "%g", histogram_bound_ns(bucket) / NS_PER_SECOND);
        else
            buffer_add_text(out, "+Inf");
        buffer_format(out, "\"} %" PRId64 "\n", count);
    }
    buffer_format(out, "fray_%s_sum %.9f\nfray_%s_count %" PRId64 "\n", name,
                  histogram->total_ns / NS_PER_SECOND, name, count);
}

static void add_game(const Host *host, Buffer *out)
{
    const Realm *realm = &host->realm;
    const CombatDaemon *combat = realm->world->combat;
    SessionCounts sessions = sessions_count(host->sessions);
    add_value(out, "players", sessions.playing, "Characters in the game.");
    add_value(out, "players_link_dead", sessions.link_dead, "Those whose link has dropped.");
    add_value(out, "logging_in", sessions.logging_in, "Visitors at the login questions.");
    add_value(out, "logins_total", sessions.logins, "Logins that succeeded.");
    add_value(out, "wrong_passwords_total", sessions.wrong_passwords, "Wrong passwords given.");
    add_value(out, "password_queue", passwords_pending(realm->passwords), "Hashes not yet done.");
    add_value(out, "fights", combat->fight_count, "Fights that are running.");
    add_value(out, "swings_total", combat->swings, "Attack rolls made.");
    add_histogram(out, "loop_lag_seconds", &realm->loop_lag, "How late the game's timers fired.");
    add_histogram(out, "command_latency_seconds", &realm->command_time,
                  "How long players' commands took to run.");
}

static void add_store(StoreFigures store, Buffer *out)
{
    add_value(out, "write_queue", store.queued, "Records changed and not yet on disk.");
    add_value(out, "writes_failing", store.error != NULL, "1 while saving fails.");
    add_value(out, "commits_total", store.commits, "Transactions written.");
    add_value(out, "commit_failures_total", store.failures, "Transactions that failed.");
    add_value(out, "last_commit_seconds", store.last_commit_us / 1e6, "How long the last took.");
}

static void add_network(NetworkStats network, Buffer *out)
{
    add_value(out, "connections", network.connections, "Connections that are open.");
    add_value(out, "connections_accepted_total", network.accepted, "Connections let in.");
    add_value(out, "connections_refused_total", network.refused, "Connections turned away.");
    add_value(out, "received_bytes_total", network.bytes_in, "Bytes read from clients.");
    add_value(out, "sent_bytes_total", network.bytes_out, "Bytes written to clients.");
}

void host_add_metrics(void *context, Buffer *out)
{
    const Host *host = context;
    size_t resident = 0;
    uv_resident_set_memory(&resident);
    add_value(out, "start_time_seconds", host->started_at, "When it started, in Unix time.");
    add_value(out, "resident_memory_bytes", resident, "Memory in use.");
    add_game(host, out);
    add_store(store_figures(host->realm.store), out);
    add_network(network_stats(host->network), out);
}
