/* One visit to a real realm, over a socket pair. Each line of the input is sent as a GMCP message,
 * or as it is if it begins with `!`. The visit must end, and leave no session behind. */
#include <sodium.h>
#include <sys/socket.h>
#include <unistd.h>

#include "fray/action/game.h"
#include "fray/net/handover.h"
#include "fray/record/recorder.h"
#include "fray/session/session.h"
#include "fuzz.h"

#define DATA_FOLDER "data"
#define PASSWORD "secret"

static const char WORLD[] = "room 'yard' { start = true, monsters = { 'rat' } }"
                            "monster 'rat' { name = 'a rat', hp = 1, respawn = 1 }";

static uv_loop_t loop;
static Realm realm;
static Sessions *sessions;
static Network *network;
static char hash[crypto_pwhash_STRBYTES];

static void deliver(void *context, const Event *event)
{
    view_deliver(realm.view, realm.world, event);
    recorder_hear(realm.recorder, event);
}

static void open_realm(void)
{
    Content *content = load_content(&(ContentSource){.text = WORLD});
    realm = (Realm){.loop = &loop,
                    .world = game_create(content, 1, 1),
                    .view = view_create(content),
                    .store = store_open(&loop, DATA_FOLDER, &(Buffer){0}),
                    .passwords = passwords_create(&loop, true)};
    REQUIRE(realm.store);
    realm.world->sink = deliver;
    store_attach(realm.store, realm.world);
    realm.recorder = recorder_open(&loop, realm.world, DATA_FOLDER, (Retention){1 << 20, 3600});
    game_populate(realm.world);
    realm_start_clock(&realm);

    REQUIRE(crypto_pwhash_str(hash, PASSWORD, strlen(PASSWORD), crypto_pwhash_OPSLIMIT_MIN,
                              crypto_pwhash_MEMLIMIT_MIN) == 0);
    store_retire(realm.store, store_create_character(realm.store, "Ann", hash,
                                                     content->classes.all[0], *realm.world->rooms));
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    if (access(DATA_FOLDER "/fray.db", F_OK) == 0)
        remove_folder(DATA_FOLDER);
    REQUIRE(sodium_init() >= 0 && uv_loop_init(&loop) == 0);
    open_realm();
    sessions = sessions_create(
        &realm,
        &(SessionOptions){.game_name = "Fray", .login_patience = seconds(60), .load_test = true});
    NetworkHandlers handlers = sessions_handlers(sessions);
    network = network_create(&loop, &handlers, &(NetworkOptions){.load_test = true});
    return 0;
}

static void greet(void *context, Connection *connection, json_t *saved)
{
    sessions_handlers(sessions).opened(context, connection);
}

/* A hand-over is the one way to give the network a socket. */
static int connect_client(void)
{
    int ends[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    json_t *state = json_pack("{s[{si ss ss s{}}]}", "connections", "socket", ends[0], "address",
                              "127.0.0.1", "client", "", "user");
    network_take_over(network, state, greet);
    json_decref(state);
    return ends[1];
}

static void send_messages(int client, Bytes input)
{
    Buffer stream = {0};
    buffer_add_text(&stream, "\xff\xfd\xc9");
    while (input.length) {
        bool is_typed = *input.data == '!';
        bytes_skip(&input, is_typed);
        Bytes line = take_until(&input, '\n');
        buffer_add_text(&stream, is_typed ? "" : "\xff\xfa\xc9");
        buffer_add(&stream, line.data, line.length);
        buffer_add_text(&stream, is_typed ? "\r\n" : "\xff\xf0");
    }
    REQUIRE(write(client, stream.data, stream.length) == (ssize_t)stream.length);
    shutdown(client, SHUT_WR);
    buffer_free(&stream);
}

static void read_output(uv_poll_t *poll, int status, int events)
{
    static char unread[1 << 16];
    if (read(*(int *)poll->data, unread, sizeof unread) <= 0) {
        uv_close((uv_handle_t *)poll, NULL);
        uv_stop(&loop);
    }
}

static void kick(void *context, Session *session)
{
    REQUIRE(!session_connection(session));
    session_kick(session);
    store_set_password(realm.store, "Ann", hash); /* the visitor may have changed it */
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int client = connect_client();
    send_messages(client, (Bytes){(const char *)data, size});
    uv_poll_t poll = {.data = &client};
    uv_poll_init(&loop, &poll, client);
    uv_poll_start(&poll, UV_READABLE, read_output);
    uv_run(&loop, UV_RUN_DEFAULT);
    close(client);

    sessions_each(sessions, kick, NULL);
    realm_settle(&realm);
    REQUIRE(!network_stats(network).connections && !arrlen(realm.world->players));
    return 0;
}
