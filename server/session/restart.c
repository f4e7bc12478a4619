#include "fray/session/restart.h"

#include "fray/log/log.h"
#include "state.h"

bool sessions_are_still(const Sessions *sessions)
{
    LIST_EACH(session, sessions->all)
        if (session->waiting && session->connection)
            return false;
    return true;
}

static json_t *save_session(void *sessions, Connection *connection)
{
    const Session *session = connection_user(connection);
    const Living *body = session_body(session);
    return json_pack("{ss* si sb}", "name", body ? body->name : NULL, "gmcp",
                     (int)gmcp_unwanted(session), "draws_board", session->screen.draws_board);
}

json_t *sessions_hand_over(Sessions *sessions, Network *network)
{
    LIST_EACH(session, sessions->all) {
        if (!session->connection)
            continue;
        if (session->dialogue && session_body(session)) {
            SESSION_SAY(session, WORDING("password.unchanged"));
            dialogue_end(session);
        }
        bool stays = connection_survives_handover(session->connection);
        SESSION_SAY(session, stays ? WORDING("server.restarting") : WORDING("server.reconnect"));
        if (!stays) {
            gmcp_say_goodbye(session, "restart");
            connection_close(session->connection);
        }
    }
    return network_hand_over(network, save_session);
}

static void resume_everyone(Sessions *sessions)
{
    LIST_EACH(session, sessions->all) {
        if (!session->unsighted)
            continue;
        session->unsighted = session->screen.at_prompt = false;
        if (session_body(session)) {
            SESSION_SAY(session, WORDING("server.restarted"));
            view_room(sessions->realm->view, &session->screen, session->body);
        } else {
            SESSION_SAY(session, WORDING("server.begin_again"));
            login_ask_name(session);
        }
    }
    sessions_freeze(sessions, false);
    realm_resume_clock(sessions->realm);
}

static void restore_body(Session *session, const Account *account, const char *error)
{
    if (!account) {
        log_error("Cannot bring a character back: %s", error ? error : "it is gone");
        return;
    }
    Store *store = realm_of(session)->store;
    Room *room = NULL;
    Living *body = store_embody(store, account, &room);
    session_possess(session, body, account);
    if (!body->room)
        store_enter(store, body, room ? room : body->player->start_room, NULL);
}

static void on_account(void *context, const Account *account, const char *error)
{
    Session *session = context;
    Sessions *sessions = session->sessions;
    if (!session->ended)
        restore_body(session, account, error);
    session_release(session);
    if (--sessions->restoring == 0 && !sessions->stopping)
        resume_everyone(sessions);
}

static void restore_session(void *context, Connection *connection, json_t *saved)
{
    Sessions *sessions = context;
    Session *session = session_create(sessions, connection);
    const char *name = json_string_value(json_object_get(saved, "name"));
    session->unsighted = true;
    gmcp_follow_client(session);
    gmcp_set_unwanted(session, (unsigned)json_integer_value(json_object_get(saved, "gmcp")));
    session->screen.draws_board = json_is_true(json_object_get(saved, "draws_board"));
    connection_hide_input(connection, false);
    if (name) {
        session->holders++;
        sessions->restoring++;
        store_load(sessions->realm->store, name, on_account, session);
    }
}

void sessions_take_over(Sessions *sessions, Network *network, json_t *state)
{
    realm_pause_clock(sessions->realm);
    sessions_freeze(sessions, true);
    network_take_over(network, state, restore_session);
    if (!sessions->restoring)
        resume_everyone(sessions);
}
