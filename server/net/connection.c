/* connection.c - what the game may do with a connection. */
#include "state.h"

void connection_set_user(Connection *connection, void *user)
{
    connection->user = user;
}

void *connection_user(const Connection *connection)
{
    return connection->user;
}

const Address *connection_address(const Connection *connection)
{
    return &connection->address;
}

const ClientInfo *connection_client(const Connection *connection)
{
    return &connection->telnet.client;
}

const char *connection_transport(const Connection *connection)
{
    if (connection->websocket)
        return connection->tls ? "websocket+tls" : "websocket";
    return connection->tls ? "tls" : "telnet";
}

Buffer *connection_output(Connection *connection)
{
    Buffer *output = &connection->telnet.output;
    if (!output->data)
        *output = spares_take(&connection->network->spares);
    connection->spoken_to = true;
    network_schedule(connection, LISTENING);
    return output;
}

void connection_end_prompt(Connection *connection)
{
    telnet_end_prompt(&connection->telnet);
    network_schedule(connection, LISTENING);
}

void connection_hide_input(Connection *connection, bool hidden)
{
    telnet_hide_input(&connection->telnet, hidden);
    network_schedule(connection, LISTENING);
}

void connection_send_gmcp(Connection *connection, const char *package, const char *json)
{
    telnet_send_gmcp(&connection->telnet, package, json);
    network_schedule(connection, LISTENING);
}

void connection_pause(Connection *connection)
{
    connection->paused = true;
}

void connection_resume(Connection *connection)
{
    if (connection->paused)
        network_schedule(connection, REPLYING);
    connection->paused = false;
}

void connection_close(Connection *connection)
{
    connection_close_because(connection, CLOSED_BY_SERVER);
}
