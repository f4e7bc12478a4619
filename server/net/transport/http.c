#include "http.h"

#include <ctype.h>
#include <http_parser.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/text.h"

typedef enum { HOST, ORIGIN, CONNECTION, UPGRADE, KEY, VERSION, PROTOCOL, HEADER_COUNT } Header;

static const char *const HEADER_NAMES[] = {
    "Host",
    "Origin",
    "Connection",
    "Upgrade",
    "Sec-WebSocket-Key",
    "Sec-WebSocket-Version",
    "Sec-WebSocket-Protocol",
    NULL,
};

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
    HttpRequest *request = parser->data;
    /* The parser drops the blanks before a value, but not those after it. */
    for (Buffer *value = request->values; value < request->values + HEADER_COUNT; value++)
        while (value->length && isblank((uint8_t)value->data[value->length - 1]))
            value->length--;
    request->complete = true;
    return STOP_HERE;
}

static const char *value_of(HttpRequest *request, Header header)
{
    return buffer_text(&request->values[header]);
}

/* The first entry of a header's list that is among `wanted`, or NULL. It cuts the list up. */
static const char *find_entry(HttpRequest *request, Header header, const char *const *wanted)
{
    for (char *rest = (char *)value_of(request, header); rest;) {
        const char *entry = strsep(&rest, ", \t");
        if (text_index_of(entry, wanted) >= 0)
            return entry;
    }
    return NULL;
}

static HttpResult answer(const HttpRequest *request, const char *status, const char *type,
                         Bytes body, Buffer *response)
{
    /* A 426 must name the protocol to upgrade to. xterm.js writes style elements of its own. */
    bool names_upgrade = strncmp(status, "426", strlen("426")) == 0;
    buffer_format(response,
                  "HTTP/1.1 %s\r\nContent-Type: %s; charset=utf-8\r\nContent-Length: %zu\r\n"
                  "Connection: close%s\r\nCache-Control: no-cache\r\nAllow: GET, HEAD\r\n"
                  "X-Content-Type-Options: nosniff\r\n"
                  "Content-Security-Policy: default-src 'self'; style-src 'self' 'unsafe-inline'; "
                  "frame-ancestors 'none'\r\n\r\n",
                  status, type, body.length,
                  names_upgrade ? ", Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
                                : "");
    if (request->parser.method != HTTP_HEAD)
        buffer_add(response, body.data, body.length);
    return HTTP_ANSWERED;
}

static HttpResult refuse(const HttpRequest *request, const char *status, const char *why,
                         Buffer *response)
{
    return answer(request, status, "text/plain", (Bytes){why, strlen(why)}, response);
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

/* With no first slash. A request may name the whole URL, as one that has been through a proxy can.
 */
static const char *path_of(HttpRequest *request)
{
    Buffer *url = &request->url;
    struct http_parser_url parts;
    http_parser_url_init(&parts);
    if (http_parser_parse_url(buffer_text(url), url->length, false, &parts) != 0)
        return "";
    if (parts.field_data[UF_PATH].len <= strlen("/"))
        return "index.html";
    url->length = (size_t)parts.field_data[UF_PATH].off + parts.field_data[UF_PATH].len;
    return buffer_text(url) + parts.field_data[UF_PATH].off + strlen("/");
}

static HttpResult serve_file(HttpRequest *request, const EmbeddedFile *files, Buffer *response)
{
    const char *path = path_of(request);
    for (const EmbeddedFile *file = files; file && file->path; file++)
        if (strcmp(file->path, path) == 0)
            return answer(request, "200 OK", type_of(path), (Bytes){file->data, file->size},
                          response);
    return refuse(request, "404 Not Found", "There is no such page.\n", response);
}

/* A browser always names the page that is connecting. Other clients name none. */
static bool origin_is_welcome(HttpRequest *request, const char *const *others)
{
    const char *origin = value_of(request, ORIGIN);
    const char *host = strstr(origin, "://");
    return !*origin || (host && strcasecmp(host + strlen("://"), value_of(request, HOST)) == 0) ||
           (others && text_index_of(origin, others) >= 0);
}

/* Sixteen bytes in base 64. */
static bool is_key(const char *text)
{
    enum { DIGITS = 22 };
    return strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") ==
               DIGITS &&
           strcmp(text + DIGITS, "==") == 0;
}

/* RFC 6455, section 4.2.1. */
static bool is_handshake(HttpRequest *request)
{
    const http_parser *parser = &request->parser;
    return parser->method == HTTP_GET && parser->http_major * 10 + parser->http_minor >= 11 &&
           *value_of(request, HOST) && is_key(value_of(request, KEY)) &&
           find_entry(request, CONNECTION, (const char *const[]){"Upgrade", NULL});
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
    static const char *const PROTOCOLS[] = {"telnet.mudstandards.org", "telnet", "binary", NULL};
    if (!is_handshake(request))
        return refuse(request, "400 Bad Request", "That is not a WebSocket handshake.\n", response);
    if (strcmp(value_of(request, VERSION), "13") != 0)
        return refuse(request, "426 Upgrade Required", "Only WebSocket version 13 is spoken.\n",
                      response);
    if (!origin_is_welcome(request, site->web_origins))
        return refuse(request, "403 Forbidden", "Pages of that site may not connect here.\n",
                      response);
    const char *protocol = find_entry(request, PROTOCOL, PROTOCOLS);
    if (request->values[PROTOCOL].length && !protocol)
        return refuse(request, "400 Bad Request", "Ask for telnet.mudstandards.org.\n", response);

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
        return refuse(request, "431 Request Header Fields Too Large", "That is too long.\n",
                      response);
    if (request->parser.http_errno != HPE_OK)
        return refuse(request, "400 Bad Request", "This port is for browsers.\n", response);
    if (!request->complete)
        return HTTP_INCOMPLETE;
    if (request->parser.method != HTTP_GET && request->parser.method != HTTP_HEAD)
        return refuse(request, "405 Method Not Allowed", "Only GET and HEAD are served.\n",
                      response);
    if (find_entry(request, UPGRADE, (const char *const[]){"websocket", NULL}))
        return upgrade(request, site, response);
    return serve_file(request, site->web_files, response);
}
