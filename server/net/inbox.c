/* inbox.c - runs what a client has typed, in order, at a pace that is fair to the others. */
#include "state.h"

enum { LINES_PER_TURN = 8, MS_PER_LINE = 25, BURST_LINES = 200 };
enum { MAX_WAITING_BYTES = 128 * 1024, LOAD_TEST_ALLOWANCE = 100 };

/* Beside those of Typed. */
enum { FLOODED = TYPED_GMCP + 1 };

static void on_throttle(void *network, Timer *timer)
{
    network_schedule(CONTAINER_OF(timer, Connection, throttle), REPLYING);
}

static bool is_held(const Connection *connection)
{
    return connection->stage != OPEN || connection->paused ||
           timer_is_running(&connection->throttle);
}

static bool may_run(const Connection *connection)
{
    return !is_held(connection) && connection->lines_this_turn < LINES_PER_TURN;
}

static void count_line(Connection *connection)
{
    Network *network = connection->network;
    connection->lines_this_turn++;
    if (network->options.load_test)
        return;
    Time now = (Time)uv_now(network->loop);
    Time *paced_until = &connection->paced_until;
    *paced_until = (*paced_until > now ? *paced_until : now) + MS_PER_LINE;
    if (*paced_until - now > (Time)BURST_LINES * MS_PER_LINE)
        network_start_timer(network, &connection->throttle, MS_PER_LINE, on_throttle);
}

static void run_gmcp(Connection *connection, char *message)
{
    const NetworkHandlers *handlers = &connection->network->handlers;
    const char *package = strsep(&message, " \r\n");
    if (handlers->gmcp)
        handlers->gmcp(handlers->context, connection, package, message ? message : "");
}

static void run(Connection *connection, int kind, char *text)
{
    static const InputProblem PROBLEMS[] = {
        [TYPED_TOO_LONG] = INPUT_TOO_LONG,
        [TYPED_NOT_UTF8] = INPUT_NOT_UTF8,
        [FLOODED] = INPUT_FLOOD,
    };
    const NetworkHandlers *handlers = &connection->network->handlers;
    count_line(connection);
    if (kind == TYPED_GMCP) {
        run_gmcp(connection, text);
        return;
    }
    /* Each of several lines that were sent together gets its own prompt. */
    if (connection->answered)
        connection_finish_text(connection);
    connection->answered = true;
    if (kind == TYPED_LINE) {
        if (connection->telnet.input_hidden)
            buffer_add_text(&connection->telnet.output, "\r\n");
        handlers->line(handlers->context, connection, text);
    } else if (handlers->problem) {
        handlers->problem(handlers->context, connection, PROBLEMS[kind]);
    }
}

static bool is_full(const Connection *connection)
{
    const Inbox *inbox = &connection->inbox;
    size_t allowance = connection->network->options.load_test ? LOAD_TEST_ALLOWANCE : 1;
    return (size_t)inbox->count >= MAX_WAITING_LINES * allowance ||
           inbox->entries.length >= MAX_WAITING_BYTES * allowance;
}

void inbox_deliver(Connection *connection, Typed typed, Buffer *text)
{
    Inbox *inbox = &connection->inbox;
    buffer_add_byte(text, '\0');
    if (!inbox->overflowing && !is_full(connection)) {
        buffer_add_byte(&inbox->entries, (char)typed);
        buffer_add(&inbox->entries, text->data, text->length);
        inbox->count++;
    } else if (!inbox->overflowing) {
        /* Nothing more is taken until the rest has run, so what is lost is all in one piece. */
        inbox->overflowing = true;
        run(connection, FLOODED, NULL);
    }
}

bool inbox_run(Connection *connection)
{
    Inbox *inbox = &connection->inbox;
    while (inbox->count && may_run(connection)) {
        char *entry = inbox->entries.data + inbox->taken;
        inbox->taken += strlen(entry) + 1;
        inbox->count--;
        run(connection, entry[0], entry + 1);
    }
    if (inbox->count) {
        if (inbox->taken > inbox->entries.length / 2) {
            buffer_drop_front(&inbox->entries, inbox->taken);
            inbox->taken = 0;
        }
        return is_held(connection);
    }
    if (inbox->entries.data) {
        buffer_free(&inbox->entries);
        *inbox = (Inbox){0};
    }
    if (connection->input_ended && !connection->paused) {
        connection_finish_text(connection);
        connection_close_because(connection, CLOSED_BY_CLIENT);
    }
    return true;
}
