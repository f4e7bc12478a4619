/* metrics_server.c - answers GET /metrics, on loopback only and apart from the players' ports. */
#include <http_parser.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "state.h"

enum { MAX_SCRAPES = 8, MAX_REQUEST_BYTES = 8192 };

typedef struct MetricsServer MetricsServer;

typedef struct Scrape {
    uv_tcp_t socket;
    MetricsServer *server;
    struct Scrape *prev, *next;
    char request[MAX_REQUEST_BYTES];
    size_t length;
    http_parser parser;
    Buffer url, answer;
    bool complete;
    uv_write_t write;
} Scrape;

struct MetricsServer {
    uv_tcp_t socket;
    Host *host;
    Scrape *scrapes; /* a list, oldest first */
};

static void on_scrape_closed(uv_handle_t *handle)
{
    Scrape *scrape = handle->data;
    buffer_free(&scrape->url);
    buffer_free(&scrape->answer);
    free(scrape);
}

static void close_scrape(Scrape *scrape)
{
    if (uv_is_closing((uv_handle_t *)&scrape->socket))
        return;
    DL_DELETE(scrape->server->scrapes, scrape);
    uv_close((uv_handle_t *)&scrape->socket, on_scrape_closed);
}

static void on_written(uv_write_t *write, int status)
{
    close_scrape(write->handle->data);
}

static void answer(Scrape *scrape, bool found)
{
    Buffer body = {0};
    if (found)
        host_add_metrics(scrape->server->host, &body);
    else
        buffer_add_text(&body, "Only GET /metrics is served here.\n");
    buffer_format(&scrape->answer,
                  "HTTP/1.1 %s\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\n"
                  "Content-Length: %zu\r\nConnection: close\r\n\r\n%s",
                  found ? "200 OK" : "404 Not Found", body.length, buffer_text(&body));
    buffer_free(&body);

    uv_stream_t *stream = (uv_stream_t *)&scrape->socket;
    uv_buf_t bytes = uv_buf_init(scrape->answer.data, (unsigned)scrape->answer.length);
    uv_read_stop(stream);
    if (uv_write(&scrape->write, stream, &bytes, 1, on_written) != 0)
        close_scrape(scrape);
}

static int on_url(http_parser *parser, const char *bytes, size_t length)
{
    buffer_add(&((Scrape *)parser->data)->url, bytes, length);
    return 0;
}

static int on_headers(http_parser *parser)
{
    ((Scrape *)parser->data)->complete = true;
    return 0;
}

static void on_room_wanted(uv_handle_t *handle, size_t suggested, uv_buf_t *room)
{
    Scrape *scrape = handle->data;
    *room = uv_buf_init(scrape->request + scrape->length,
                        (unsigned)(sizeof scrape->request - scrape->length));
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *bytes)
{
    static const http_parser_settings CALLBACKS = {.on_url = on_url,
                                                   .on_headers_complete = on_headers};
    Scrape *scrape = stream->data;
    if (count > 0) {
        scrape->length += (size_t)count;
        http_parser_execute(&scrape->parser, &CALLBACKS, bytes->base, (size_t)count);
    }
    if (count < 0 || scrape->parser.http_errno != HPE_OK) {
        close_scrape(scrape);
    } else if (scrape->complete) {
        const char *url = buffer_text(&scrape->url);
        scrape->url.length = strcspn(url, "?");
        answer(scrape, scrape->parser.method == HTTP_GET &&
                           strcmp(buffer_text(&scrape->url), "/metrics") == 0);
    }
}

static void on_connection(uv_stream_t *listener, int status)
{
    MetricsServer *server = listener->data;
    if (status != 0)
        return;
    /* Dropping the oldest bounds those that never finish, with no timer. */
    int count = 0;
    LIST_EACH(scrape, server->scrapes)
        count++;
    if (count == MAX_SCRAPES)
        close_scrape(server->scrapes);

    Scrape *scrape = memory_zeroed(sizeof *scrape);
    uv_stream_t *stream = (uv_stream_t *)&scrape->socket;
    scrape->server = server;
    http_parser_init(&scrape->parser, HTTP_REQUEST);
    uv_tcp_init(listener->loop, &scrape->socket);
    scrape->parser.data = scrape->socket.data = scrape;
    DL_APPEND(server->scrapes, scrape);
    if (uv_accept(listener, stream) != 0 || uv_read_start(stream, on_room_wanted, on_read) != 0)
        close_scrape(scrape);
}

bool metrics_listen(Host *host, Buffer *error)
{
    int port = (int)host->settings->metrics_port;
    if (port == SETTING_UNSET)
        return true;
    MetricsServer *server = host->metrics = memory_zeroed(sizeof *server);
    server->host = host;
    uv_tcp_init(&host->loop, &server->socket);
    server->socket.data = server;

    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", port, &address);
    int status = uv_tcp_bind(&server->socket, (struct sockaddr *)&address, 0);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&server->socket, MAX_SCRAPES, on_connection);
    if (status != 0)
        buffer_format(error, "cannot serve metrics on port %d: %s", port, uv_strerror(status));
    return status == 0;
}

int metrics_port(const MetricsServer *server)
{
    struct sockaddr_in address = {0};
    uv_tcp_getsockname(&server->socket, (struct sockaddr *)&address, &(int){sizeof address});
    return ntohs(address.sin_port);
}

static void on_server_closed(uv_handle_t *handle)
{
    free(handle->data);
}

void metrics_close(MetricsServer *server)
{
    if (!server)
        return;
    LIST_EACH_SAFE(scrape, server->scrapes)
        close_scrape(scrape);
    uv_close((uv_handle_t *)&server->socket, on_server_closed);
}
