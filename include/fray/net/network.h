/* network.h - listeners, their connections and the limits on them. Knows nothing of the game.
 * Runs on one libuv loop, and flushes by itself each time the loop is about to wait. */
#ifndef FRAY_NET_NETWORK_H
#define FRAY_NET_NETWORK_H

#include <uv.h>

#include "fray/base/embedded.h"
#include "fray/base/timers.h"
#include "fray/net/connection.h"

typedef struct Network Network;

enum { MAX_LINE_BYTES = 4096, MAX_WAITING_LINES = 500 };

/* How near a connection's input is to being run. */
typedef enum {
    INPUT_COMING, /* it is about to be read */
    INPUT_READ,
    INPUT_NEXT, /* at most one other connection's comes first */
} Expectation;

typedef enum {
    INPUT_TOO_LONG, /* a line over MAX_LINE_BYTES was discarded */
    INPUT_NOT_UTF8, /* so was this one */
    INPUT_FLOOD,    /* too much is waiting: that will still run, but newer lines were discarded */
} InputProblem;

typedef enum {
    CLOSED_BY_SERVER, /* connection_close() or network_destroy() */
    CLOSED_BY_CLIENT, /* or the link failed */
    CLOSED_NOT_READING,
} CloseReason;

/* A server's entry in MUD listings (MSSP), filled in by status_report_add(). */
typedef struct StatusReport StatusReport;

/* Each gets `context` first. `opened`, `line` and `closed` are required; the rest may be NULL. */
typedef struct {
    void *context;
    void (*opened)(void *context, Connection *connection);

    /* Only a hint. Each step leaves enough time to have memory fetched for the next. */
    void (*expecting)(void *context, Connection *connection, Expectation step);

    /* Valid UTF-8 with no control character or escape. Yours to alter until you return. */
    void (*line)(void *context, Connection *connection, char *line);
    void (*problem)(void *context, Connection *connection, InputProblem problem);

    /* `json` is valid UTF-8 but otherwise unchecked, and "" if there was no body. */
    void (*gmcp)(void *context, Connection *connection, const char *package, const char *json);
    void (*client_changed)(void *context, Connection *connection);

    /* The last chance to add to this turn's output: the place for a prompt. It comes after a
     * line, a problem or connection_output(), and not for protocol traffic alone. */
    void (*flushing)(void *context, Connection *connection);
    void (*closed)(void *context, Connection *connection, CloseReason reason);

    /* Why this address may not connect, as a sentence to send to it; NULL to let it in. */
    const char *(*refusal)(void *context, const Address *address);

    /* Must add at least NAME, PLAYERS and UPTIME (the start, in Unix seconds). */
    void (*report_status)(void *context, StatusReport *report);
} NetworkHandlers;

/* Zero means the default. What the pointers refer to must outlive the network. */
typedef struct {
    int32_t max_connections; /* lowered to fit the open-file limit, which is raised first */
    int32_t max_per_address;
    bool load_test; /* no per-address or rate limit, and no listener but on loopback */
    Time patience;  /* for a handshake to finish, or a client to read what is backed up */

    const AddressRange *proxies; /* these peers, and no others, must send a PROXY header */
    size_t proxy_count;

    const EmbeddedFile *web_files;  /* what a web port serves; "/" is index.html */
    const char *const *web_origins; /* other sites whose pages may connect; ends with NULL */
} NetworkOptions;

typedef struct {
    const char *host; /* an address, a name such as "localhost", or "*" for every address */
    int port;         /* 0 for any that is free */
    bool web;         /* HTTP and WebSocket, in place of bare telnet */
    bool tls;         /* needs network_load_certificate() first */
} Endpoint;

typedef struct {
    int64_t connections; /* open now */
    int64_t accepted, refused, bytes_in, bytes_out;
} NetworkStats;

/* Also makes the process ignore SIGPIPE. */
Network *network_create(uv_loop_t *loop, const NetworkHandlers *handlers,
                        const NetworkOptions *options);

/* Sends what output it can and closes everything; each `closed` comes before it returns. Not for
 * use inside a handler. The loop must run once more to release the memory. */
void network_destroy(Network *network);

/* The port that it got, or -1 with the reason added to `error`. */
int network_listen(Network *network, const Endpoint *endpoint, Buffer *error);

/* As much of that as can be tried without taking a port. */
bool network_check_host(const char *host, bool load_test, Buffer *error);

/* Reads PEM files, for connections from now on. On failure the last good pair stays in use. */
bool network_load_certificate(Network *network, const char *chain_path, const char *key_path,
                              Buffer *error);

bool network_check_certificate(const char *chain_path, const char *key_path, Buffer *error);

NetworkStats network_stats(const Network *network);

void status_report_add(StatusReport *report, const char *name, const char *value);

#endif
