#include "link.h"

#include <arpa/inet.h>
#include <arpa/telnet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <stdlib.h>

#include "fray/base/memory.h"

enum { READ_SIZE = 65536, MCCP2 = 86, GMCP = 201 };

static bool write_bytes(Link *link, const void *bytes, size_t length)
{
    return (link->tls ? SSL_write(link->tls, bytes, (int)length)
                      : send(link->socket, bytes, length, MSG_NOSIGNAL)) == (ssize_t)length;
}

/* 0 if there is nothing yet, and -1 if the link has failed. */
static ssize_t read_bytes(Link *link, char *room, size_t size)
{
    if (link->tls) {
        int count = SSL_read(link->tls, room, (int)size);
        return count > 0 ? count : -(SSL_get_error(link->tls, count) != SSL_ERROR_WANT_READ);
    }
    ssize_t count = recv(link->socket, room, size, 0);
    return count > 0 ? count : -(count == 0 || errno != EAGAIN);
}

static bool shake_hands_by_tls(Link *link)
{
    static SSL_CTX *context;
    if (!context)
        context = SSL_CTX_new(TLS_client_method());
    link->tls = SSL_new(context);
    SSL_set_fd(link->tls, link->socket);
    return SSL_connect(link->tls) == 1;
}

static bool upgrade(Link *link)
{
    static const char REQUEST[] =
        "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
    char response[512] = {0};
    bool alive = write_bytes(link, REQUEST, strlen(REQUEST));
    for (size_t length = 0; alive && !strstr(response, "\r\n\r\n"); length++)
        alive = length < sizeof response - 1 && read_bytes(link, response + length, 1) == 1;
    return alive;
}

bool link_open(Link *link, const Options *options)
{
    struct sockaddr_in to = {.sin_family = AF_INET,
                             .sin_port = htons((uint16_t)options->port),
                             .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    *link = (Link){.options = options, .socket = socket(AF_INET, SOCK_STREAM, 0)};
    setsockopt(link->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return connect(link->socket, (struct sockaddr *)&to, sizeof to) == 0 &&
           (!options->tls || shake_hands_by_tls(link)) && (!options->websocket || upgrade(link)) &&
           fcntl(link->socket, F_SETFL, O_NONBLOCK) == 0;
}

bool link_send(Link *link, const void *bytes, size_t length)
{
    enum { HEADER = 6, LONGEST = 125 };
    if (!link->options->websocket)
        return write_bytes(link, bytes, length);
    if (length > LONGEST)
        return false;
    /* A mask of zeros leaves the bytes as they are. */
    unsigned char frame[HEADER + LONGEST] = {0x82, (unsigned char)(0x80 | length)};
    memcpy(frame + HEADER, bytes, length);
    return write_bytes(link, frame, HEADER + length);
}

static void negotiate(Link *link, unsigned char option)
{
    const Options *options = link->options;
    bool wanted = (option == MCCP2 && options->mccp2) || (option == GMCP && options->gmcp);
    unsigned char answer = link->verb == DO ? WONT : wanted ? DO : DONT;
    if (link->verb == WILL || link->verb == DO)
        link_send(link, (unsigned char[]){IAC, answer, option}, 3);
}

static void decode_command(Link *link, unsigned char byte)
{
    if (link->state == AFTER_IAC) {
        link->verb = byte;
        link->option = 0;
        link->state = byte == SB ? IN_SUBNEGOTIATION : byte >= WILL ? AFTER_VERB : IN_TEXT;
    } else if (link->state == AFTER_VERB) {
        negotiate(link, byte);
        link->state = IN_TEXT;
    } else if (link->state == IN_SUBNEGOTIATION) {
        link->option = link->option ? link->option : byte;
        link->state = byte == IAC ? AFTER_SUBNEGOTIATION_IAC : IN_SUBNEGOTIATION;
    } else {
        link->state = byte == SE ? IN_TEXT : IN_SUBNEGOTIATION;
        if (byte == SE && link->option == MCCP2) {
            link->inflater = memory_zeroed(sizeof *link->inflater);
            inflateInit2(link->inflater, 0);
        }
    }
}

/* It stops where compression begins. */
static void strip_telnet(Link *link, Bytes *input, Buffer *text)
{
    const z_stream *inflater = link->inflater;
    while (input->length && link->inflater == inflater) {
        size_t length = 1;
        if (link->state == IN_TEXT) {
            const char *command = memchr(input->data, IAC, input->length);
            length = command ? (size_t)(command - input->data) + 1 : input->length;
            buffer_add(text, input->data, length - (command != NULL));
            link->state = command ? AFTER_IAC : IN_TEXT;
        } else {
            decode_command(link, (unsigned char)*input->data);
        }
        bytes_skip(input, length);
    }
}

static void decode(Link *link, Bytes input, Buffer *text)
{
    static char inflated[READ_SIZE];
    if (!link->inflater)
        strip_telnet(link, &input, text);
    z_stream *stream = link->inflater;
    if (!stream)
        return;
    stream->next_in = (Bytef *)input.data;
    stream->avail_in = (uInt)input.length;
    do {
        stream->next_out = (Bytef *)inflated;
        stream->avail_out = sizeof inflated;
        inflate(stream, Z_SYNC_FLUSH);
        strip_telnet(link, &(Bytes){inflated, sizeof inflated - stream->avail_out}, text);
    } while (!stream->avail_out);
}

static void decode_frames(Link *link, Buffer *text)
{
    Bytes rest = buffer_bytes(&link->frames);
    while (rest.length >= 2) {
        const unsigned char *frame = (const unsigned char *)rest.data;
        size_t header = frame[1] < 126 ? 2 : frame[1] == 126 ? 4 : 10;
        size_t length = header == 2 ? frame[1] : 0;
        for (size_t i = 2; i < header && i < rest.length; i++)
            length = length << 8 | frame[i];
        if (rest.length < header + length)
            break;
        decode(link, (Bytes){rest.data + header, length}, text);
        bytes_skip(&rest, header + length);
    }
    buffer_drop_front(&link->frames, link->frames.length - rest.length);
}

bool link_receive(Link *link, Buffer *text, long *received)
{
    static char room[READ_SIZE];
    ssize_t count = read_bytes(link, room, sizeof room);
    if (count <= 0)
        return count == 0;
    *received += count;
    if (link->options->websocket) {
        buffer_add(&link->frames, room, (size_t)count);
        decode_frames(link, text);
    } else {
        decode(link, (Bytes){room, (size_t)count}, text);
    }
    return true;
}
