/* lifetime.c - a connection's beginning and its end. */
#include <stdlib.h>

#include "fray/base/collections.h"
#include "state.h"

enum { LINGER_SECONDS = 2 };

Connection *connection_create(Network *network)
{
    Connection *connection = memory_zeroed(sizeof *connection);
    uv_tcp_init(network->loop, &connection->socket);
    connection->socket.data = connection;
    connection->network = network;
    DL_APPEND(network->all, connection);
    network->sockets++;
    return connection;
}

void connection_open(Connection *connection)
{
    Network *network = connection->network;
    const NetworkHandlers *handlers = &network->handlers;
    const char *refusal = connection->refusal;
    if (!refusal && handlers->refusal)
        refusal = handlers->refusal(handlers->context, &connection->address);
    if (refusal) {
        network->stats.refused++;
        buffer_format(&connection->telnet.output, "%s\r\n", refusal);
        connection_close(connection);
        return;
    }
    network->stats.accepted++;
    timer_stop(&network->timers, &connection->deadline);
    connection->stage = OPEN;
    connection->announced = true;
    telnet_offer_options(&connection->telnet);
    network_schedule(connection, REPLYING);
    handlers->opened(handlers->context, connection);
}

void connection_close_because(Connection *connection, CloseReason reason)
{
    if (connection->stage >= CLOSING)
        return;
    if (connection->stage == AWAITING_PROXY)
        buffer_free(&connection->preface); /* or half a header would be sent as a response */
    connection->stage = CLOSING;
    connection->close_reason = reason;
    network_schedule(connection, REPLYING);
}

static void retire(Connection *connection, CloseReason reason)
{
    Network *network = connection->network;
    if (connection->stage < CLOSING)
        connection->close_reason = reason;
    connection->stage = LINGERING;
    network_unschedule(connection);
    timer_stop(&network->timers, &connection->throttle);
    admission_release(connection);
    if (connection->announced) {
        connection->announced = false;
        network->handlers.closed(network->handlers.context, connection, connection->close_reason);
    }
}

/* To close a socket that has unread input would reset it, and the farewell might be lost. */
void connection_linger(Connection *connection)
{
    retire(connection, CLOSED_BY_SERVER);
    if (connection->backlog)
        return;
    if (connection->input_ended || shutdown(descriptor_of(&connection->socket), SHUT_WR) != 0)
        connection_destroy(connection, CLOSED_BY_SERVER);
    else
        connection_set_deadline(connection, seconds(LINGER_SECONDS));
}

static void on_closed(uv_handle_t *handle)
{
    Connection *connection = handle->data;
    backlog_free(connection->backlog);
    buffer_free(&connection->preface);
    buffer_free(&connection->inbox.entries);
    tls_free(connection->tls);
    http_request_free(connection->request);
    websocket_free(connection->websocket);
    telnet_free(&connection->telnet);
    free(connection);
}

void connection_destroy(Connection *connection, CloseReason reason)
{
    Network *network = connection->network;
    if (uv_is_closing((uv_handle_t *)&connection->socket))
        return;
    retire(connection, reason);
    timer_stop(&network->timers, &connection->deadline);
    DL_DELETE(network->all, connection);
    network->sockets--;
    uv_close((uv_handle_t *)&connection->socket, on_closed);
}

void connection_lose_link(Connection *connection)
{
    inbox_run(connection);
    connection_destroy(connection, CLOSED_BY_CLIENT);
}

static void on_deadline(void *network, Timer *timer)
{
    connection_destroy(CONTAINER_OF(timer, Connection, deadline), CLOSED_NOT_READING);
}

void connection_set_deadline(Connection *connection, Time wait)
{
    network_start_timer(connection->network, &connection->deadline, wait, on_deadline);
}
