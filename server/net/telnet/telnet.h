/* telnet.h - the telnet protocol and its MUD options, as bytes in and bytes out. It never waits
 * for a client to answer. A zeroed one is ready. */
#ifndef FRAY_NET_TELNET_TELNET_H
#define FRAY_NET_TELNET_TELNET_H

#include "fray/net/connection.h"
#include "line_editor.h"

enum { MAX_SUBNEGOTIATION_BYTES = 8192 };

typedef struct {
    Buffer output; /* text to send, which has no IAC in it since it is UTF-8 */
    Buffer sealed; /* what goes before that, exactly as it is */
    struct z_stream_s *compressor;

    LineEditor editor;
    Buffer subnegotiation; /* from its option byte on */
    uint8_t state, verb;

    uint8_t asked, agreed; /* a bit for each row of the table of options */
    uint8_t replies, type_requests;
    bool input_hidden;

    ClientInfo client;
    bool client_changed, status_wanted; /* for the owner to act on and clear */
} Telnet;

/* decode.c */

/* Consumes `input` until something has been typed, and answers negotiation on the way. A line, or
 * a GMCP message as "Package body", is left in `text`, which was empty and the caller frees. */
Typed telnet_decode(Telnet *telnet, Bytes *input, Buffer *text);

/* options.c */

void telnet_offer_options(Telnet *telnet);
void telnet_hide_input(Telnet *telnet, bool hidden);
void telnet_end_prompt(Telnet *telnet);
void telnet_send_gmcp(Telnet *telnet, const char *package, const char *json);

/* `pairs` has been filled by telnet_add_status(). */
void telnet_send_status(Telnet *telnet, Bytes pairs);
void telnet_add_status(Buffer *pairs, const char *name, const char *value);

/* Begins a new stream, if the client has agreed to compression and there is none. */
void telnet_resume_compression(Telnet *telnet);

/* output.c */

/* All that is to be sent, for the caller to free. */
Buffer telnet_take_output(Telnet *telnet);

/* What follows is plain. */
void telnet_end_compression(Telnet *telnet);

void telnet_free(Telnet *telnet);

#endif
