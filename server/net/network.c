/* network.c - the network's life, its timers, and the order in which connections are served. */
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "fray/base/collections.h"
#include "state.h"

enum { DEFAULT_MAX_PER_ADDRESS = 32, DEFAULT_PATIENCE_SECONDS = 30 };

/* A broadcast goes to this many connections, and then the loop looks for new commands. There is
 * time for more while those are left to gather. */
enum { LISTENERS_PER_TURN = 16, LISTENERS_PER_BUSY_TURN = 48 };

static void on_alarm(uv_timer_t *alarm);

static void set_alarm(Network *network)
{
    Time due = timers_next_due(&network->timers);
    Time wait = due - (Time)uv_now(network->loop);
    if (due != TIME_NEVER)
        uv_timer_start(&network->alarm, on_alarm, wait > 0 ? (uint64_t)wait : 0, 0);
}

static void on_alarm(uv_timer_t *alarm)
{
    Network *network = alarm->data;
    Timer *timer = NULL;
    while ((timer = timers_take_due(&network->timers, (Time)uv_now(network->loop))))
        timer->fire(network, timer);
    set_alarm(network);
}

void network_start_timer(Network *network, Timer *timer, Time wait, TimerCallback *fire)
{
    timer_start(&network->timers, timer, (Time)uv_now(network->loop) + wait, fire);
    set_alarm(network);
}

void network_unschedule(Connection *connection)
{
    if (connection->urgency != UNSCHEDULED)
        DL_DELETE2(connection->network->scheduled[connection->urgency], connection, prev_scheduled,
                   next_scheduled);
    connection->urgency = UNSCHEDULED;
}

void network_schedule(Connection *connection, Urgency urgency)
{
    if (connection->stage == LINGERING || connection->urgency >= urgency)
        return;
    network_unschedule(connection);
    connection->urgency = urgency;
    DL_APPEND2(connection->network->scheduled[urgency], connection, prev_scheduled, next_scheduled);
}

/* All are run before any reply is sent, since a write leaves little of the game in the caches. */
static void run_commands(Network *network)
{
    Connection *first = network->scheduled[REPLYING];
    if (first)
        connection_expect(first, INPUT_NEXT);
    for (Connection *connection = first; connection; connection = connection->next_scheduled) {
        if (connection->next_scheduled)
            connection_expect(connection->next_scheduled, INPUT_NEXT);
        inbox_run(connection);
    }
}

/* The prompts are made together for the same reason. */
static void finish_texts(Connection *connection, int32_t limit)
{
    for (; connection && limit > 0; connection = connection->next_scheduled, limit--)
        if (!connection->inbox.count)
            connection_finish_text(connection);
}

static void serve(Connection *connection)
{
    bool finished = inbox_run(connection);
    connection_flush(connection);
    connection->lines_this_turn = 0;
    if (!finished)
        network_schedule(connection, LISTENING);
}

/* Only those in line now: one that has more to do goes to the back, for the next turn. */
static void serve_in_line(Network *network, Urgency urgency, int32_t limit)
{
    Connection **line = &network->scheduled[urgency];
    finish_texts(*line, limit);
    const Connection *last = *line ? (*line)->prev_scheduled : NULL;
    for (bool more = true; more && *line && limit > 0; limit--) {
        more = *line != last;
        serve(*line);
    }
}

static void do_nothing(uv_idle_t *handle) {}

static void let_commands_gather(Network *network)
{
    bool has_work = uv_backend_timeout(network->loop) == 0;
    uint64_t pause = gathering_pause(&network->gathering, uv_hrtime(), network->sockets, has_work);
    if (pause) {
        nanosleep(&(struct timespec){.tv_nsec = (long)pause}, NULL);
        uv_update_time(network->loop);
    }
}

static void before_waiting(uv_prepare_t *handle)
{
    Network *network = handle->data;
    if (network->inherited)
        listeners_forget_inherited(network);
    run_commands(network);
    serve_in_line(network, REPLYING, network->sockets);
    serve_in_line(network, LISTENING,
                  network->gathering.busy ? LISTENERS_PER_BUSY_TURN : LISTENERS_PER_TURN);
    if (network->scheduled[REPLYING] || network->scheduled[LISTENING])
        uv_idle_start(&network->keep_turning, do_nothing);
    else
        uv_idle_stop(&network->keep_turning);
    let_commands_gather(network);
}

Network *network_create(uv_loop_t *loop, const NetworkHandlers *handlers,
                        const NetworkOptions *options)
{
    signal(SIGPIPE, SIG_IGN);
    Network *network = memory_zeroed(sizeof *network);
    network->loop = loop;
    network->handlers = *handlers;
    network->options = *options;
    network->options.max_connections = admission_capacity(options->max_connections);
    if (!options->max_per_address)
        network->options.max_per_address = DEFAULT_MAX_PER_ADDRESS;
    if (!options->patience)
        network->options.patience = seconds(DEFAULT_PATIENCE_SECONDS);

    uv_prepare_init(loop, &network->before_waiting);
    uv_idle_init(loop, &network->keep_turning);
    uv_timer_init(loop, &network->alarm);
    network->before_waiting.data = network->keep_turning.data = network->alarm.data = network;
    network->open_handles = 3;
    uv_prepare_start(&network->before_waiting, before_waiting);
    return network;
}

static void on_handle_closed(uv_handle_t *handle)
{
    Network *network = handle->data;
    if (--network->open_handles == 0)
        free(network);
}

void network_destroy(Network *network)
{
    listeners_close(network);
    while (network->all) {
        Connection *connection = network->all;
        connection_close(connection);
        if (connection->stage == CLOSING)
            connection_flush(connection);
        connection_destroy(connection, CLOSED_BY_SERVER);
    }
    certificate_free(network->certificate);
    timers_free(&network->timers);
    spares_free(&network->spares);
    buffer_free(&network->decrypted);
    buffer_free(&network->unframed);
    uv_close((uv_handle_t *)&network->before_waiting, on_handle_closed);
    uv_close((uv_handle_t *)&network->keep_turning, on_handle_closed);
    uv_close((uv_handle_t *)&network->alarm, on_handle_closed);
}

bool network_load_certificate(Network *network, const char *chain_path, const char *key_path,
                              Buffer *error)
{
    Certificate *certificate = certificate_load(chain_path, key_path, error);
    if (!certificate)
        return false;
    certificate_free(network->certificate);
    network->certificate = certificate;
    return true;
}

bool network_check_certificate(const char *chain_path, const char *key_path, Buffer *error)
{
    Certificate *certificate = certificate_load(chain_path, key_path, error);
    bool usable = certificate != NULL;
    certificate_free(certificate);
    return usable;
}

NetworkStats network_stats(const Network *network)
{
    return network->stats;
}
