/* admission.c - accepts connections, and decides which may stay. */
#include <stdlib.h>
#include <sys/resource.h>

#include "state.h"

enum { DEFAULT_MAX_CONNECTIONS = 20000, FILES_FOR_THE_REST = 64 };

/* Sockets beyond those admitted, kept only to be told why not, or to take their last output. */
enum { MAX_GUESTS = 128 };

enum { KEEPALIVE_SECONDS = 120 };

typedef struct Household {
    AddressText name;
    int32_t connections;
} Household;

/* libuv drops clients in silence when files run out, so the limit lies below that. */
int32_t admission_capacity(int32_t wanted)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);

    rlim_t spare = MAX_GUESTS + FILES_FOR_THE_REST;
    rlim_t room = files.rlim_cur > 2 * spare ? files.rlim_cur - spare : files.rlim_cur / 2;
    rlim_t limit = wanted ? (rlim_t)wanted : DEFAULT_MAX_CONNECTIONS;
    return (int32_t)(limit < room ? limit : room);
}

void admission_count(Connection *connection)
{
    Network *network = connection->network;
    AddressRange range = address_household(&connection->address);
    AddressText name = address_range_text(&range);
    Household *household = name_map_get(&network->households, name.text);
    if (!household) {
        household = memory_zeroed(sizeof *household);
        household->name = name;
        name_map_put(&network->households, household->name.text, household);
    }
    household->connections++;
    connection->household = household;
    network->stats.connections++;
}

void admission_release(Connection *connection)
{
    Network *network = connection->network;
    Household *household = connection->household;
    if (!household)
        return;
    connection->household = NULL;
    network->stats.connections--;
    if (--household->connections == 0) {
        name_map_remove(&network->households, household->name.text);
        free(household);
    }
}

void admission_decide(Connection *connection)
{
    const Network *network = connection->network;
    const NetworkOptions *options = &network->options;
    admission_count(connection);
    if (network->stats.connections > options->max_connections)
        connection->refusal = "The game is full. Please try again later.";
    else if (connection->household->connections > options->max_per_address && !options->load_test)
        connection->refusal = "There are too many connections from your address.";
    if (connection->refusal)
        admission_release(connection);

    connection->stage = HANDSHAKING;
    if (!connection->tls && !connection->request)
        connection_open(connection);
}

static bool is_proxy(const NetworkOptions *options, const Address *address)
{
    for (size_t i = 0; i < options->proxy_count; i++)
        if (address_range_contains(&options->proxies[i], address))
            return true;
    return false;
}

static bool accept_socket(uv_stream_t *listener, Connection *connection)
{
    struct sockaddr_storage peer;
    if (uv_accept(listener, stream_of(connection)) != 0 ||
        uv_tcp_getpeername(&connection->socket, (void *)&peer, &(int){sizeof peer}) != 0)
        return false;
    connection->address = address_of_socket((void *)&peer);
    uv_tcp_nodelay(&connection->socket, true);
    uv_tcp_keepalive(&connection->socket, true, KEEPALIVE_SECONDS);
    return true;
}

void admission_accept(uv_stream_t *stream, int status)
{
    const Listener *listener = stream->data;
    Network *network = listener->network;
    if (status != 0)
        return;
    Connection *connection = connection_create(network);
    if (!accept_socket(stream, connection)) {
        connection_destroy(connection, CLOSED_BY_CLIENT);
        return;
    }
    connection->tls = listener->tls ? tls_create(network->certificate) : NULL;
    connection->request = listener->web ? http_request_create() : NULL;
    connection_set_deadline(connection, network->options.patience);
    connection_start_reading(connection);
    if (!is_proxy(&network->options, &connection->address))
        admission_decide(connection);

    bool unwelcome = connection->refusal || network->sockets > network->options.max_connections;
    if (unwelcome && network->sockets - network->stats.connections > MAX_GUESTS) {
        connection_flush(connection);
        connection_destroy(connection, CLOSED_BY_SERVER);
    }
}
