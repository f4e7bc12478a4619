/* link.h - one client's connection to 127.0.0.1, through whichever layers the options ask for. It
 * refuses every other telnet option. */
#ifndef FRAY_BENCH_MUDLOAD_LINK_H
#define FRAY_BENCH_MUDLOAD_LINK_H

#include <openssl/ssl.h>
#include <zlib.h>

#include "fray/base/buffer.h"
#include "options.h"

typedef struct {
    const Options *options;
    int socket;
    SSL *tls;      /* or NULL */
    Buffer frames; /* WebSocket bytes that are not yet a whole frame */
    z_stream *inflater;
    enum { IN_TEXT, AFTER_IAC, AFTER_VERB, IN_SUBNEGOTIATION, AFTER_SUBNEGOTIATION_IAC } state;
    unsigned char verb, option;
} Link;

/* Each is false once the link has failed. */
bool link_open(Link *link, const Options *options);
bool link_send(Link *link, const void *bytes, size_t length);

/* Adds the text that has come to `text`, and its size on the wire to *received. */
bool link_receive(Link *link, Buffer *text, long *received);

#endif
