/* connection.h - one player's link, the same over every transport. It is valid from the `opened`
 * handler until the `closed` one returns. Nothing here calls a handler or touches the socket:
 * output leaves once a loop turn, in one write. */
#ifndef FRAY_NET_CONNECTION_H
#define FRAY_NET_CONNECTION_H

#include "fray/base/buffer.h"
#include "fray/net/address.h"

typedef struct Connection Connection;

/* What the client has said of itself. All zero until it says anything. */
typedef struct {
    uint16_t width;   /* of its window */
    uint32_t colours; /* 0, 16, 256 or 1 << 24 */
    bool screen_reader;
    bool gmcp;
    char name[21]; /* printable ASCII, such as "TINTIN++" or "XTERM" */
} ClientInfo;

void connection_set_user(Connection *connection, void *user);
void *connection_user(const Connection *connection);

/* The player's own, even behind a trusted proxy. */
const Address *connection_address(const Connection *connection);
const ClientInfo *connection_client(const Connection *connection);

/* "telnet", "tls", "websocket" or "websocket+tls". */
const char *connection_transport(const Connection *connection);

/* Where to append finished text: valid UTF-8, with CRLF line ends. Ask again for each message,
 * since asking is what schedules the flush. */
Buffer *connection_output(Connection *connection);

/* Marks the text so far as a prompt (EOR or GA). */
void connection_end_prompt(Connection *connection);

/* For passwords. The line break that the client does not echo is sent for you. */
void connection_hide_input(Connection *connection, bool hidden);

/* `json` is one line, or NULL for no body. Does nothing unless the client has agreed to GMCP. */
void connection_send_gmcp(Connection *connection, const char *package, const char *json);

/* While paused, lines, GMCP messages and their problems wait their turn. */
void connection_pause(Connection *connection);
void connection_resume(Connection *connection);

/* Sends this turn's output and hangs up. The only handler still to come is `closed`. */
void connection_close(Connection *connection);

#endif
