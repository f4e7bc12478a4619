#include "http.h"

#include <http_parser.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/text.h"

typedef enum { HOST, ORIGIN, UPGRADE, KEY, VERSION, PROTOCOL, HEADER_COUNT } Header;

static const char *const HEADER_NAMES[] = {
    "Host",
    "Origin",
    "Upgrade",
    "Sec-WebSocket-Key",
    "Sec-WebSocket-Version",
    "Sec-WebSocket-Protocol",
    NULL,
};

enum { KEY_LENGTH = 24 };

struct HttpRequest {
    http_parser parser;
    size_t length;
    Buffer url, name;
    Buffer values[HEADER_COUNT];
    int header; /* whose value is being read; -1 for one that we do not need */
    bool complete;
};

HttpRequest *http_request_create(void)
{
    HttpRequest *request = memory_zeroed(sizeof *request);
    http_parser_init(&request->parser, HTTP_REQUEST);
    request->parser.data = request;
    return request;
}

void http_request_free(HttpRequest *request)
{
    if (!request)
        return;
    buffer_free(&request->url);
    buffer_free(&request->name);
    for (int header = 0; header < HEADER_COUNT; header++)
        buffer_free(&request->values[header]);
    free(request);
}

bool http_request_has_begun(const HttpRequest *request)
{
    return request->length > 0;
}

static int on_url(http_parser *parser, const char *bytes, size_t length)
{
    buffer_add(&((HttpRequest *)parser->data)->url, bytes, length);
    return 0;
}

static int on_name(http_parser *parser, const char *bytes, size_t length)
{
    buffer_add(&((HttpRequest *)parser->data)->name, bytes, length);
    return 0;
}

static int on_value(http_parser *parser, const char *bytes, size_t length)
{
    HttpRequest *request = parser->data;
    if (request->name.length) {
        request->header = text_index_of(buffer_text(&request->name), HEADER_NAMES);
        request->name.length = 0;
        if (request->header >= 0 && request->values[request->header].length)
            buffer_add_byte(&request->values[request->header], ',');
    }
    if (request->header >= 0)
        buffer_add(&request->values[request->header], bytes, length);
    return 0;
}

static int on_headers(http_parser *parser)
{
    enum { STOP_HERE = 2 };
    ((HttpRequest *)parser->data)->complete = true;
    return STOP_HERE;
}

static const char *value_of(HttpRequest *request, Header header)
{
    return buffer_text(&request->values[header]);
}

static void add_head(Buffer *response, const char *status, const char *type, size_t length)
{
    /* xterm.js writes style elements of its own. */
    buffer_format(response,
                  "HTTP/1.1 %s\r\nContent-Type: %s; charset=utf-8\r\nContent-Length: %zu\r\n"
                  "Connection: close\r\nCache-Control: no-cache\r\nAllow: GET, HEAD\r\n"
                  "Sec-WebSocket-Version: 13\r\nX-Content-Type-Options: nosniff\r\n"
                  "Content-Security-Policy: default-src 'self'; style-src 'self' 'unsafe-inline'; "
                  "frame-ancestors 'none'\r\n\r\n",
                  status, type, length);
}

static HttpResult refuse(Buffer *response, const char *status, const char *why)
{
    add_head(response, status, "text/plain", strlen(why));
    buffer_add_text(response, why);
    return HTTP_ANSWERED;
}

static const char *type_of(const char *path)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html"},
        {".js", "text/javascript"},
        {".css", "text/css"},
        {".svg", "image/svg+xml"},
    };
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(TYPES); i++)
        if (strcmp(ending, TYPES[i][0]) == 0)
            return TYPES[i][1];
    return "text/plain";
}

static HttpResult serve_file(HttpRequest *request, const EmbeddedFile *files, Buffer *response)
{
    request->url.length = strcspn(buffer_text(&request->url), "?");
    const char *url = buffer_text(&request->url);
    const char *path = strcmp(url, "/") == 0 ? "index.html" : url + (*url == '/');
    for (const EmbeddedFile *file = files; file && file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            add_head(response, "200 OK", type_of(path), file->size);
            buffer_add(response, file->data, request->parser.method == HTTP_GET ? file->size : 0);
            return HTTP_ANSWERED;
        }
    }
    static const char MISSING[] = "There is no such page.\n";
    add_head(response, "404 Not Found", "text/plain", strlen(MISSING));
    buffer_add_text(response, request->parser.method == HTTP_GET ? MISSING : "");
    return HTTP_ANSWERED;
}

/* A browser always names the page that is connecting. Other clients name none. */
static bool origin_is_welcome(HttpRequest *request, const char *const *others)
{
    const char *origin = value_of(request, ORIGIN);
    const char *host = strstr(origin, "://");
    return !*origin || (host && strcasecmp(host + strlen("://"), value_of(request, HOST)) == 0) ||
           (others && text_index_of(origin, others) >= 0);
}

/* The first that the client offers of the names for a telnet stream, or NULL. */
static const char *choose_protocol(char *offers)
{
    static const char *const NAMES[] = {"telnet.mudstandards.org", "telnet", "binary", NULL};
    while (offers) {
        const char *offer = strsep(&offers, ", \t");
        if (text_index_of(offer, NAMES) >= 0)
            return offer;
    }
    return NULL;
}

static void add_acceptance(Buffer *response, Buffer *key)
{
    unsigned char digest[SHA_DIGEST_LENGTH];
    unsigned char encoded[2 * SHA_DIGEST_LENGTH];
    buffer_add_text(key, "258EAFA5-E914-47DA-95CA-C5AB0DC85B11");
    SHA1((const unsigned char *)key->data, key->length, digest);
    EVP_EncodeBlock(encoded, digest, sizeof digest);
    buffer_format(response,
                  "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                  "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n",
                  encoded);
}

static HttpResult upgrade(HttpRequest *request, const NetworkOptions *site, Buffer *response)
{
    if (request->parser.method != HTTP_GET || request->values[KEY].length != KEY_LENGTH)
        return refuse(response, "400 Bad Request", "That is not a WebSocket handshake.\n");
    if (strcmp(value_of(request, VERSION), "13") != 0)
        return refuse(response, "426 Upgrade Required", "Only WebSocket version 13 is spoken.\n");
    if (!origin_is_welcome(request, site->web_origins))
        return refuse(response, "403 Forbidden", "Pages of that site may not connect here.\n");
    Buffer *offers = &request->values[PROTOCOL];
    const char *protocol = *buffer_text(offers) ? choose_protocol(offers->data) : NULL;
    if (offers->length && !protocol)
        return refuse(response, "400 Bad Request", "Ask for telnet.mudstandards.org.\n");

    add_acceptance(response, &request->values[KEY]);
    if (protocol)
        buffer_format(response, "Sec-WebSocket-Protocol: %s\r\n", protocol);
    buffer_add_text(response, "\r\n");
    return HTTP_UPGRADED;
}

HttpResult http_receive(HttpRequest *request, Bytes *input, const NetworkOptions *site,
                        Buffer *response)
{
    static const http_parser_settings CALLBACKS = {
        .on_url = on_url,
        .on_header_field = on_name,
        .on_header_value = on_value,
        .on_headers_complete = on_headers,
    };
    /* To the parser, no bytes would mean the end of the stream. */
    if (!input->length)
        return HTTP_INCOMPLETE;
    size_t used = http_parser_execute(&request->parser, &CALLBACKS, input->data, input->length);
    bytes_skip(input, used);
    request->length += used;
    if (request->length > MAX_REQUEST_BYTES)
        return refuse(response, "431 Request Header Fields Too Large", "That is too long.\n");
    if (request->parser.http_errno != HPE_OK)
        return refuse(response, "400 Bad Request", "This port is for browsers.\n");
    if (!request->complete)
        return HTTP_INCOMPLETE;
    if (request->parser.method != HTTP_GET && request->parser.method != HTTP_HEAD)
        return refuse(response, "405 Method Not Allowed", "Only GET and HEAD are served.\n");
    if (strcasecmp(value_of(request, UPGRADE), "websocket") == 0)
        return upgrade(request, site, response);
    return serve_file(request, site->web_files, response);
}
