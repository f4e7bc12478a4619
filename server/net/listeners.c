/* listeners.c - the sockets that wait for connections. */
#include <fcntl.h>
#include <netdb.h>
#include <stdlib.h>
#include <unistd.h>

#include "fray/base/collections.h"
#include "state.h"

enum { ACCEPT_QUEUE = 4096 };

static Listener *create_listener(Network *network, const Endpoint *endpoint, const char *key)
{
    Listener *listener = memory_zeroed(sizeof *listener);
    uv_tcp_init(network->loop, &listener->socket);
    listener->socket.data = listener;
    listener->network = network;
    listener->key = string_copy(key);
    listener->web = endpoint->web;
    listener->tls = endpoint->tls;
    return listener;
}

static void on_closed(uv_handle_t *handle)
{
    Listener *listener = handle->data;
    free(listener->key);
    free(listener);
}

/* Telnet's Synch sends one byte of IAC DM as urgent data, which would otherwise go missing from the
 * stream (RFC 854). Accepted sockets inherit this. */
static void keep_urgent_data_in_line(const Listener *listener)
{
    setsockopt(descriptor_of(&listener->socket), SOL_SOCKET, SO_OOBINLINE, &(int){1}, sizeof(int));
}

/* `status` is from opening its socket. The port, or a libuv error with the listener gone. */
static int start_listener(Listener *listener, int status)
{
    struct sockaddr_in6 name = {0};
    if (status == 0)
        status = uv_listen((uv_stream_t *)&listener->socket, ACCEPT_QUEUE, admission_accept);
    if (status == 0)
        status = uv_tcp_getsockname(&listener->socket, (void *)&name, &(int){sizeof name});
    if (status != 0) {
        uv_close((uv_handle_t *)&listener->socket, on_closed);
        return status;
    }
    keep_urgent_data_in_line(listener);
    arrput(listener->network->listeners, listener);
    return ntohs(name.sin6_port); /* where IPv4 has its port, too */
}

static void close_listeners_from(Network *network, ptrdiff_t first)
{
    while (arrlen(network->listeners) > first)
        uv_close((uv_handle_t *)&arrpop(network->listeners)->socket, on_closed);
}

/* 0 if the process before had no such listener. */
static int inherit(Network *network, const Endpoint *endpoint, const char *key)
{
    int port = 0;
    const json_t *descriptors = json_object_get(network->inherited, key);
    for (size_t i = 0; i < json_array_size(descriptors); i++) {
        Listener *listener = create_listener(network, endpoint, key);
        int descriptor = (int)json_integer_value(json_array_get(descriptors, i));
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        port = start_listener(listener, uv_tcp_open(&listener->socket, descriptor));
    }
    json_object_del(network->inherited, key);
    return port;
}

/* A name may have an address of a kind that this machine cannot use. That one is passed over. */
static int bind_each(Network *network, const Endpoint *endpoint, const char *key,
                     const struct addrinfo *addresses)
{
    int port = 0;
    int result = 0;
    for (const struct addrinfo *each = addresses; each; each = each->ai_next) {
        bool shares_port = each->ai_family == AF_INET6 && addresses->ai_next;
        ((struct sockaddr_in *)(void *)each->ai_addr)->sin_port =
            htons((uint16_t)(port ? port : endpoint->port));
        Listener *listener = create_listener(network, endpoint, key);
        result = start_listener(listener, uv_tcp_bind(&listener->socket, each->ai_addr,
                                                      shares_port ? UV_TCP_IPV6ONLY : 0));
        if (result > 0)
            port = result;
        else if (result != UV_EAFNOSUPPORT && result != UV_EADDRNOTAVAIL)
            return result;
    }
    return port ? port : result;
}

static bool is_all_loopback(const struct addrinfo *addresses)
{
    for (const struct addrinfo *each = addresses; each; each = each->ai_next) {
        Address address = address_of_socket(each->ai_addr);
        if (!address_is_loopback(&address))
            return false;
    }
    return true;
}

/* NULL on success, and then the caller frees the addresses. */
static const char *resolve(const char *host, bool load_test, struct addrinfo **addresses)
{
    struct addrinfo hints = {.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
    int status = getaddrinfo(strcmp(host, "*") == 0 ? NULL : host, "0", &hints, addresses);
    if (status != 0)
        return gai_strerror(status);
    if (!load_test || is_all_loopback(*addresses))
        return NULL;
    freeaddrinfo(*addresses);
    return "a load test may listen on loopback only";
}

bool network_check_host(const char *host, bool load_test, Buffer *error)
{
    struct addrinfo *addresses = NULL;
    const char *problem = resolve(host, load_test, &addresses);
    if (problem)
        buffer_format(error, "cannot listen on %s: %s", host, problem);
    else
        freeaddrinfo(addresses);
    return !problem;
}

/* NULL on success. */
static const char *open_endpoint(Network *network, const Endpoint *endpoint, const char *key,
                                 int *port)
{
    struct addrinfo *addresses = NULL;
    const char *problem = resolve(endpoint->host, network->options.load_test, &addresses);
    if (problem)
        return problem;
    if ((*port = inherit(network, endpoint, key)) == 0)
        *port = bind_each(network, endpoint, key, addresses);
    freeaddrinfo(addresses);
    return *port > 0 ? NULL : uv_strerror(*port);
}

int network_listen(Network *network, const Endpoint *endpoint, Buffer *error)
{
    char *key =
        string_format("%s %d %d %d", endpoint->host, endpoint->port, endpoint->web, endpoint->tls);
    ptrdiff_t first = arrlen(network->listeners);
    int port = 0;
    const char *problem = open_endpoint(network, endpoint, key, &port);
    free(key);
    if (!problem)
        return port;
    close_listeners_from(network, first);
    buffer_format(error, "cannot listen on %s, port %d: %s", endpoint->host, endpoint->port,
                  problem);
    return -1;
}

json_t *listeners_hand_over(const Network *network)
{
    json_t *by_key = json_object();
    ARRAY_EACH(each, network->listeners) {
        const Listener *listener = *each;
        if (!json_object_get(by_key, listener->key))
            json_object_set_new(by_key, listener->key, json_array());
        json_array_append_new(json_object_get(by_key, listener->key),
                              json_integer(descriptor_of(&listener->socket)));
    }
    return by_key;
}

void listeners_forget_inherited(Network *network)
{
    const char *key = NULL;
    json_t *descriptors = NULL;
    json_object_foreach(network->inherited, key, descriptors)
        for (size_t i = 0; i < json_array_size(descriptors); i++)
            close((int)json_integer_value(json_array_get(descriptors, i)));
    json_decref(network->inherited);
    network->inherited = NULL;
}

void listeners_close(Network *network)
{
    close_listeners_from(network, 0);
    arrfree(network->listeners);
    listeners_forget_inherited(network);
}
