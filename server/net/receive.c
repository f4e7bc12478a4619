/* receive.c - takes bytes from a socket up through its layers: PROXY, TLS, WebSocket, telnet. */
#include "state.h"
#include "transport/proxy.h"

struct StatusReport {
    Buffer pairs;
};

void status_report_add(StatusReport *report, const char *name, const char *value)
{
    telnet_add_status(&report->pairs, name, value);
}

static void act_on_negotiation(Connection *connection)
{
    const NetworkHandlers *handlers = &connection->network->handlers;
    Telnet *telnet = &connection->telnet;
    if (telnet->status_wanted && handlers->report_status) {
        StatusReport report = {0};
        handlers->report_status(handlers->context, &report);
        telnet_send_status(telnet, buffer_bytes(&report.pairs));
        buffer_free(&report.pairs);
    }
    if (telnet->client_changed && handlers->client_changed)
        handlers->client_changed(handlers->context, connection);
    telnet->status_wanted = telnet->client_changed = false;
}

static void receive_telnet(Connection *connection, Bytes input)
{
    while (input.length && connection->stage == OPEN) {
        Buffer text = {0};
        Typed typed = telnet_decode(&connection->telnet, &input, &text);
        act_on_negotiation(connection);
        if (typed != TYPED_NOTHING)
            inbox_deliver(connection, typed, &text);
        buffer_free(&text);
    }
}

static void receive_request(Connection *connection, Bytes *input)
{
    HttpResult result = http_receive(connection->request, input, &connection->network->options,
                                     &connection->preface);
    if (result == HTTP_INCOMPLETE)
        return;
    http_request_free(connection->request);
    connection->request = NULL;
    if (result == HTTP_UPGRADED) {
        connection->websocket = websocket_create();
        connection_open(connection);
    } else {
        connection_close(connection);
    }
}

/* Lines that were typed before the end still run, as with `printf 'look\n' | nc`. */
static void end_input(Connection *connection)
{
    connection->input_ended = true;
    if (connection->stage < OPEN)
        connection_close_because(connection, CLOSED_BY_CLIENT);
}

/* Once there is a certificate, the plain web port takes https:// too. */
static bool begins_https(const Connection *connection, Bytes input)
{
    enum { TLS_HANDSHAKE = 0x16 };
    return connection->request && !connection->tls && connection->network->certificate &&
           !http_request_has_begun(connection->request) && input.length &&
           input.data[0] == TLS_HANDSHAKE;
}

static void receive_layers(Connection *connection, Bytes input)
{
    Network *network = connection->network;
    bool goes_on = true;
    if (begins_https(connection, input))
        connection->tls = tls_create(network->certificate);
    if (connection->tls) {
        network->decrypted.length = 0;
        goes_on = tls_receive(connection->tls, input, &network->decrypted);
        input = buffer_bytes(&network->decrypted);
        if (connection->stage == HANDSHAKING && !connection->request &&
            tls_is_established(connection->tls))
            connection_open(connection);
    }
    if (connection->request)
        receive_request(connection, &input);
    if (connection->websocket) {
        network->unframed.length = 0;
        goes_on &= websocket_receive(connection->websocket, input, &network->unframed);
        input = buffer_bytes(&network->unframed);
    }
    receive_telnet(connection, input);
    if (!goes_on)
        end_input(connection);
}

static void receive_proxy_header(Connection *connection, Bytes input)
{
    buffer_add(&connection->preface, input.data, input.length);
    Bytes rest = buffer_bytes(&connection->preface);
    ProxyResult result = proxy_read_header(&rest, &connection->address);
    if (result == PROXY_INCOMPLETE)
        return;
    Buffer header = connection->preface;
    connection->preface = (Buffer){0};
    if (result == PROXY_READ) {
        admission_decide(connection);
        receive_layers(connection, rest);
    } else {
        connection->network->stats.refused++;
        connection_close(connection);
        buffer_add_text(&connection->preface, "A PROXY header must come first.\r\n");
    }
    buffer_free(&header);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *room)
{
    Connection *connection = stream->data;
    if (count == UV_EOF && (connection->stage != LINGERING || connection->backlog)) {
        uv_read_stop(stream);
        end_input(connection);
    } else if (count < 0) {
        connection_lose_link(connection);
    } else if (connection->stage < CLOSING && !connection->input_ended) {
        Bytes input = {room->base, (size_t)count};
        connection->network->stats.bytes_in += count;
        connection->network->gathering.reads++;
        if (connection->stage == AWAITING_PROXY)
            receive_proxy_header(connection, input);
        else
            receive_layers(connection, input);
        connection_expect(connection, INPUT_READ);
    }
    network_schedule(connection, REPLYING);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *room)
{
    Connection *connection = handle->data;
    Network *network = connection->network;
    memory_prefetch(connection, sizeof *connection);
    connection_expect(connection, INPUT_COMING);
    *room = uv_buf_init(network->received, sizeof network->received);
}

void connection_start_reading(Connection *connection)
{
    uv_read_start(stream_of(connection), lend_buffer, on_read);
}
