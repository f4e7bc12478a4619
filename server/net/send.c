/* send.c - takes a turn's output down through a connection's layers, and writes it. */
#include <stdlib.h>

#include "state.h"

enum { MAX_BACKLOG_BYTES = 1024 * 1024 };

/* Output that the socket had no room for. */
typedef struct Backlog {
    uv_write_t request;
    Buffer writing, queued;
} Backlog;

void backlog_free(Backlog *backlog)
{
    if (!backlog)
        return;
    buffer_free(&backlog->writing);
    buffer_free(&backlog->queued);
    free(backlog);
}

static void write_backlog(Connection *connection);

static void on_written(uv_write_t *request, int status)
{
    Connection *connection = request->handle->data;
    if (uv_is_closing((uv_handle_t *)&connection->socket))
        return;
    if (status != 0) {
        connection_lose_link(connection);
    } else if (connection->backlog->queued.length) {
        write_backlog(connection);
    } else {
        backlog_free(connection->backlog);
        connection->backlog = NULL;
        if (connection->stage == OPEN)
            timer_stop(&connection->network->timers, &connection->deadline);
        else if (connection->stage == LINGERING)
            connection_linger(connection);
    }
}

static void write_backlog(Connection *connection)
{
    Backlog *backlog = connection->backlog;
    buffer_free(&backlog->writing);
    backlog->writing = backlog->queued;
    backlog->queued = (Buffer){0};
    uv_buf_t bytes = uv_buf_init(backlog->writing.data, (unsigned)backlog->writing.length);
    connection_set_deadline(connection, connection->network->options.patience);
    if (uv_write(&backlog->request, stream_of(connection), &bytes, 1, on_written) != 0)
        connection_destroy(connection, CLOSED_BY_CLIENT);
}

static void write_bytes(Connection *connection, Bytes bytes)
{
    connection->network->stats.bytes_out += (int64_t)bytes.length;
    if (connection->backlog) {
        if (connection->backlog->queued.length > MAX_BACKLOG_BYTES)
            connection_destroy(connection, CLOSED_NOT_READING);
        else
            buffer_add(&connection->backlog->queued, bytes.data, bytes.length);
        return;
    }
    /* uv_try_write() would take a longer way through the kernel. After an error, libuv tries the
     * same bytes and judges whether the link is lost. */
    ssize_t written = send(descriptor_of(&connection->socket), bytes.data, bytes.length, 0);
    bytes_skip(&bytes, written > 0 ? (size_t)written : 0);
    if (bytes.length) {
        connection->backlog = memory_zeroed(sizeof *connection->backlog);
        buffer_add(&connection->backlog->queued, bytes.data, bytes.length);
        write_backlog(connection);
    }
}

static Buffer take_output(Connection *connection, bool last)
{
    if (last)
        telnet_end_compression(&connection->telnet);
    Buffer bytes = telnet_take_output(&connection->telnet);
    if (connection->websocket)
        websocket_send(connection->websocket, &bytes, last);
    if (connection->preface.length && connection->stage != AWAITING_PROXY) {
        buffer_add(&connection->preface, bytes.data, bytes.length);
        buffer_free(&bytes);
        bytes = connection->preface;
        connection->preface = (Buffer){0};
    }
    if (connection->tls)
        tls_send(connection->tls, &bytes, last);
    return bytes;
}

void connection_finish_text(Connection *connection)
{
    const NetworkHandlers *handlers = &connection->network->handlers;
    if ((connection->answered || connection->spoken_to) && connection->stage == OPEN &&
        handlers->flushing)
        handlers->flushing(handlers->context, connection);
    connection->answered = connection->spoken_to = false;
}

void connection_flush(Connection *connection)
{
    connection_finish_text(connection);
    network_unschedule(connection);
    Buffer bytes = take_output(connection, connection->stage == CLOSING);
    if (bytes.length)
        write_bytes(connection, buffer_bytes(&bytes));
    spares_give(&connection->network->spares, &bytes);
    if (connection->stage == CLOSING)
        connection_linger(connection);
}

void connection_add_unsent(Connection *connection, Buffer *out)
{
    const Backlog *backlog = connection->backlog;
    if (!backlog)
        return;
    size_t unwritten = uv_stream_get_write_queue_size(stream_of(connection));
    buffer_add(out, backlog->writing.data + backlog->writing.length - unwritten, unwritten);
    buffer_add(out, backlog->queued.data, backlog->queued.length);
}
