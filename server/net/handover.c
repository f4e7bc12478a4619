#include "fray/net/handover.h"

#include <fcntl.h>
#include <sodium.h>

#include "fray/base/collections.h"
#include "state.h"

/* Named, so that the next version may lay out its structs differently. */
#define EACH_NUMBER(ACT)                                                                         \
    ACT(telnet.state), ACT(telnet.verb), ACT(telnet.asked), ACT(telnet.agreed),                  \
        ACT(telnet.replies), ACT(telnet.type_requests), ACT(telnet.input_hidden),                \
        ACT(telnet.editor.escape), ACT(telnet.editor.after_return), ACT(telnet.editor.skipping), \
        ACT(telnet.client.width), ACT(telnet.client.colours), ACT(telnet.client.screen_reader),  \
        ACT(telnet.client.gmcp), ACT(inbox.taken), ACT(inbox.count), ACT(inbox.overflowing)
#define EACH_BUFFER(ACT) ACT(telnet.editor.line), ACT(telnet.subnegotiation), ACT(inbox.entries)

static void save_buffer(json_t *saved, const char *key, const Buffer *buffer)
{
    Buffer hex = {0};
    size_t size = 2 * buffer->length + 1;
    if (buffer->length)
        json_object_set_new(saved, key,
                            json_string(sodium_bin2hex(buffer_reserve(&hex, size), size,
                                                       (uint8_t *)buffer->data, buffer->length)));
    buffer_free(&hex);
}

static void restore_buffer(const json_t *saved, const char *key, Buffer *buffer)
{
    const json_t *hex = json_object_get(saved, key);
    size_t length = json_string_length(hex);
    if (length)
        sodium_hex2bin((uint8_t *)buffer_reserve(buffer, length / 2), length / 2,
                       json_string_value(hex), length, NULL, &buffer->length, NULL);
}

bool connection_survives_handover(const Connection *connection)
{
    return connection->stage == OPEN && !connection->tls && !connection->websocket;
}

static int set_inherited(const uv_tcp_t *socket, bool inherited)
{
    int descriptor = descriptor_of(socket);
    fcntl(descriptor, F_SETFD, inherited ? 0 : FD_CLOEXEC);
    return descriptor;
}

static json_t *save_connection(Connection *connection, UserSaver *save)
{
    json_t *saved =
        json_pack("{si ss ss so}", "socket", set_inherited(&connection->socket, true), "address",
                  address_text(&connection->address).text, "client", connection->telnet.client.name,
                  "user", save(connection->network->handlers.context, connection));
#define SAVE_NUMBER(field) \
    json_object_set_new(saved, #field, json_integer((json_int_t)connection->field))
#define SAVE_BUFFER(field) save_buffer(saved, #field, &connection->field)
    EACH_NUMBER(SAVE_NUMBER);
    EACH_BUFFER(SAVE_BUFFER);
    Buffer unsent = {0};
    connection_add_unsent(connection, &unsent);
    save_buffer(saved, "unsent", &unsent);
    buffer_free(&unsent);
    return saved;
}

json_t *network_hand_over(Network *network, UserSaver *save)
{
    json_t *connections = json_array();
    LIST_EACH_SAFE(connection, network->all) {
        if (connection->stage == LINGERING)
            continue;
        connection_finish_text(connection);
        telnet_end_compression(&connection->telnet);
        connection_flush(connection);
        if (connection_survives_handover(connection))
            json_array_append_new(connections, save_connection(connection, save));
    }
    ARRAY_EACH(listener, network->listeners)
        set_inherited(&(*listener)->socket, true);
    return json_pack("{so so}", "listeners", listeners_hand_over(network), "connections",
                     connections);
}

static void carry_on(Connection *connection)
{
    set_inherited(&connection->socket, false);
    telnet_resume_compression(&connection->telnet);
    network_schedule(connection, LISTENING);
}

void network_cancel_handover(Network *network)
{
    LIST_EACH(connection, network->all)
        if (connection->stage == OPEN)
            carry_on(connection);
    ARRAY_EACH(listener, network->listeners)
        set_inherited(&(*listener)->socket, false);
}

static void restore_connection(Network *network, json_t *saved, UserRestorer *restore)
{
    Connection *connection = connection_create(network);
    int socket = -1;
    const char *address = NULL;
    const char *client = NULL;
    json_t *user = NULL;
    if (json_unpack(saved, "{si ss ss so}", "socket", &socket, "address", &address, "client",
                    &client, "user", &user) != 0 ||
        uv_tcp_open(&connection->socket, socket) != 0) {
        connection_destroy(connection, CLOSED_BY_CLIENT);
        return;
    }
    address_parse(address, &connection->address);
    snprintf(connection->telnet.client.name, sizeof connection->telnet.client.name, "%s", client);
#define RESTORE_NUMBER(field) \
    (connection->field =      \
         (__typeof__(connection->field))json_integer_value(json_object_get(saved, #field)))
#define RESTORE_BUFFER(field) restore_buffer(saved, #field, &connection->field)
    EACH_NUMBER(RESTORE_NUMBER);
    EACH_BUFFER(RESTORE_BUFFER);
    restore_buffer(saved, "unsent", &connection->telnet.sealed);

    connection->stage = OPEN;
    connection->announced = true;
    admission_count(connection);
    connection_start_reading(connection);
    carry_on(connection);
    restore(network->handlers.context, connection, user);
}

void network_take_over(Network *network, json_t *state, UserRestorer *restore)
{
    network->inherited = json_incref(json_object_get(state, "listeners"));
    const json_t *connections = json_object_get(state, "connections");
    for (size_t i = 0; i < json_array_size(connections); i++)
        restore_connection(network, json_array_get(connections, i), restore);
}
