/* state.h - what the files of this module share. */
#ifndef FRAY_NET_STATE_H
#define FRAY_NET_STATE_H

#include <jansson.h>

#include "fray/base/memory.h"
#include "fray/base/name_map.h"
#include "fray/net/network.h"
#include "gathering.h"
#include "spares.h"
#include "telnet/telnet.h"
#include "transport/http.h"
#include "transport/tls.h"
#include "transport/websocket.h"

enum { READ_BYTES = 16384 };

typedef struct {
    uv_tcp_t socket;
    Network *network;
    char *key; /* the endpoint as it was asked for, by which a restart finds the socket again */
    bool web, tls;
} Listener;

/* One that has typed something is served before one that only has news to read. */
typedef enum { UNSCHEDULED, LISTENING, REPLYING, URGENCY_COUNT } Urgency;

struct Network {
    uv_loop_t *loop;
    NetworkHandlers handlers;
    NetworkOptions options;
    NetworkStats stats;
    Certificate *certificate; /* or NULL */
    Listener **listeners;     /* an stb_ds array */
    json_t *inherited;        /* the listeners of the process before, until the loop runs */

    Connection *all;
    Connection *scheduled[URGENCY_COUNT];
    NameMap households; /* see admission.c */
    int32_t sockets;    /* those admitted, and those being turned away or closed */

    Spares spares;
    Gathering gathering;
    uv_prepare_t before_waiting;
    uv_idle_t keep_turning;
    uv_timer_t alarm;
    Timers timers;
    int open_handles;

    Buffer decrypted, unframed; /* each is used for one read at a time, as is this: */
    char received[READ_BYTES];
};

typedef enum {
    AWAITING_PROXY,
    HANDSHAKING,
    OPEN,
    CLOSING, /* its last output is not yet sent */
    LINGERING,
} Stage;

/* What was typed and must wait: for each entry a Typed byte, its text and a NUL. */
typedef struct {
    Buffer entries;
    size_t taken; /* bytes */
    int32_t count;
    bool overflowing;
} Inbox;

struct Connection {
    uv_tcp_t socket;
    Network *network;
    void *user;
    Connection *prev, *next;
    Connection *prev_scheduled, *next_scheduled;
    Urgency urgency;
    Stage stage;
    CloseReason close_reason;

    Address address;
    struct Household *household; /* NULL unless it was admitted */
    const char *refusal;         /* what it is told once it can read, if it was not */

    Buffer preface; /* the PROXY header coming in, and later the HTTP response going out */
    Tls *tls;       /* each of these layers may be NULL */
    HttpRequest *request;
    WebSocket *websocket;
    Telnet telnet;

    Inbox inbox;
    Time paced_until; /* when its lines so far would have been typed at the steady rate */
    int32_t lines_this_turn;
    Timer throttle;

    struct Backlog *backlog; /* NULL unless the socket has refused some output */
    Timer deadline;

    bool announced; /* the `opened` handler has been called, and `closed` has not */
    bool paused, input_ended;
    bool answered, spoken_to; /* since the last `flushing`: it typed something; it has new text */
};

static inline uv_stream_t *stream_of(Connection *connection)
{
    return (uv_stream_t *)&connection->socket;
}

static inline int descriptor_of(const uv_tcp_t *socket)
{
    uv_os_fd_t descriptor = -1;
    uv_fileno((const uv_handle_t *)socket, &descriptor);
    return descriptor;
}

static inline void connection_expect(Connection *connection, Expectation step)
{
    const NetworkHandlers *handlers = &connection->network->handlers;
    if (connection->stage == OPEN && handlers->expecting)
        handlers->expecting(handlers->context, connection, step);
}

/* network.c */

void network_start_timer(Network *network, Timer *timer, Time wait, TimerCallback *fire);

/* Has the connection's waiting lines run and its output sent, before the loop next waits. */
void network_schedule(Connection *connection, Urgency urgency);
void network_unschedule(Connection *connection);

/* listeners.c */

void listeners_close(Network *network);
json_t *listeners_hand_over(const Network *network);
void listeners_forget_inherited(Network *network);

/* admission.c */

int32_t admission_capacity(int32_t wanted);
void admission_accept(uv_stream_t *stream, int status);

/* Counts the connection against the limits, or else sets its `refusal`. */
void admission_decide(Connection *connection);
void admission_count(Connection *connection);
void admission_release(Connection *connection);

/* lifetime.c */

/* Its socket is not yet open. */
Connection *connection_create(Network *network);

/* The handshakes are over, and telnet begins. */
void connection_open(Connection *connection);

/* connection_close(), for any reason. */
void connection_close_because(Connection *connection, CloseReason reason);

/* Tells the `closed` handler, and waits a little for the client to take the last output. It is
 * called again once any backlog has gone. */
void connection_linger(Connection *connection);

/* Closes the socket now. Not for use inside a handler. */
void connection_destroy(Connection *connection, CloseReason reason);

/* The same after a failed read or write, but what has just been read first gets its turn. */
void connection_lose_link(Connection *connection);

void connection_set_deadline(Connection *connection, Time wait);

/* receive.c */

void connection_start_reading(Connection *connection);

/* inbox.c */

/* Keeps what was typed for inbox_run(). */
void inbox_deliver(Connection *connection, Typed typed, Buffer *text);

/* False if more could run at once, were it not for the other connections. */
bool inbox_run(Connection *connection);

/* send.c */

/* Calls the `flushing` handler, if it is due. */
void connection_finish_text(Connection *connection);
void connection_flush(Connection *connection);
void connection_add_unsent(Connection *connection, Buffer *out);
void backlog_free(struct Backlog *backlog);

#endif
