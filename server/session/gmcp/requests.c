/* requests.c - the GMCP messages that a client sends. Unknown ones and bad bodies are ignored. */
#include "gmcp.h"

static const struct {
    const char *package;
    Module module;
} SENT[] = {
    {"Char.Vitals", MODULE_CHAR},        {"Char.Status", MODULE_CHAR},
    {"Room.Info", MODULE_ROOM},          {"Comm.Channel.Text", MODULE_COMM},
    {"Fray.Fight.Status", MODULE_FIGHT}, {"Fray.Fight.Blow", MODULE_FIGHT},
    {"Fray.Fight.End", MODULE_FIGHT},    {"Fray.Board.Map", MODULE_BOARD},
    {"Fray.Board.State", MODULE_BOARD},
};

/* "Char 1" covers Char.Vitals, and "Char.Items 1" does not. */
static bool covers(const char *entry, const char *package)
{
    size_t length = strcspn(entry, " ");
    return strncasecmp(entry, package, length) == 0 && (package[length] == '.' || !package[length]);
}

static unsigned modules_in(const json_t *list)
{
    unsigned modules = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *entry = json_string_value(json_array_get(list, i));
        for (size_t row = 0; entry && row < COUNT_OF(SENT); row++)
            modules |= (unsigned)covers(entry, SENT[row].package) << SENT[row].module;
    }
    return modules;
}

static void set_modules(Session *session, json_t *body)
{
    if (json_is_array(body))
        gmcp_set_unwanted(session, ~modules_in(body));
}

static void add_modules(Session *session, json_t *body)
{
    if (modules_in(body))
        gmcp_set_unwanted(session, gmcp_unwanted(session) & ~modules_in(body));
}

static void remove_modules(Session *session, json_t *body)
{
    if (modules_in(body))
        gmcp_set_unwanted(session, gmcp_unwanted(session) | modules_in(body));
}

static void ping(Session *session, json_t *body)
{
    gmcp_send(session, "Core.Ping", NULL);
}

static void note_drawn_board(Session *session, json_t *body)
{
    session->screen.draws_board = json_is_true(body);
}

static void log_in(Session *session, json_t *body)
{
    const char *name = NULL;
    const char *password = NULL;
    if (json_unpack(body, "{ss ss}", "account", &name, "password", &password) == 0)
        login_with_credentials(session, name, password);
}

static const struct {
    const char *package;
    void (*handle)(Session *session, json_t *body);
} REQUESTS[] = {
    {"Core.Supports.Set", set_modules},       {"Core.Supports.Add", add_modules},
    {"Core.Supports.Remove", remove_modules}, {"Core.Ping", ping},
    {"Char.Login.Credentials", log_in},       {"Fray.Replay.List", gmcp_list_replays},
    {"Fray.Replay.Get", gmcp_get_replay},     {"Fray.Board.Drawn", note_drawn_board},
};

void gmcp_receive(Session *session, const char *package, const char *json)
{
    for (size_t i = 0; i < COUNT_OF(REQUESTS) && session->gmcp; i++) {
        if (strcasecmp(package, REQUESTS[i].package) == 0) {
            json_t *body = json_loads(json, JSON_DECODE_ANY, NULL);
            REQUESTS[i].handle(session, body);
            json_decref(body);
        }
    }
}
