/* login.c - from the first prompt to a known character's body. */
#include "fray/log/log.h"
#include "state.h"

enum { TRIES_FOR_A_CONNECTION = 3 };

static void answer_name(Session *session, char *line);
static void answer_password(Session *session, char *line);

static const Question NAME = {WORDING("login.name"), false, answer_name};
static const Question PASSWORD = {WORDING("login.password"), true, answer_password};

void login_greet(Session *session)
{
    SESSION_SAY(session, WORDING("login.greeting"), .text = session->sessions->options.game_name);
    login_ask_name(session);
}

void login_ask_name(Session *session)
{
    dialogue_ask(session, &NAME);
}

/* NULL is success. */
static void give_verdict(Session *session, const char *failure)
{
    if (session->dialogue->by_credentials)
        gmcp_answer_login(session, failure);
    session->dialogue->by_credentials = false;
}

bool login_is_allowed(Session *session)
{
    const SessionHooks *hooks = &session->sessions->options.hooks;
    if (!hooks->refusal)
        return true;
    const char *name = session->dialogue->name;
    const char *refusal =
        hooks->refusal(hooks->context, name, connection_address(session->connection));
    if (!refusal)
        return true;
    AddressText address = session_address(session);
    log_info("Refused %s from %s: %s", name, address.text, refusal);
    give_verdict(session, refusal);
    view_text(realm_of(session)->view, &session->screen, refusal);
    session_kick(session);
    return false;
}

void login_finish(Session *session, Room *room)
{
    Realm *realm = realm_of(session);
    Living *body = session->body;
    AddressText address = session_address(session);
    log_info("%s %s from %s by %s", body->name, body->room ? "reconnected" : "logged in",
             address.text, connection_transport(session->connection));
    give_verdict(session, NULL);
    dialogue_end(session);
    session->sessions->logins++;
    if (body->room) {
        SESSION_SAY(session, WORDING("login.reconnected"));
        session_tell_room(session, WORDING("link.regained"));
        view_room(realm->view, &session->screen, body);
    } else {
        store_enter(realm->store, body, room, WORDING("login.enters"));
    }
    const SessionHooks *hooks = &session->sessions->options.hooks;
    if (hooks->logged_in)
        hooks->logged_in(hooks->context, session);
}

static void start_again(Session *session, const char *error)
{
    log_error("Cannot load %s: %s", session->dialogue->name, error);
    give_verdict(session, "Characters cannot be loaded just now.");
    SESSION_SAY(session, WORDING("login.unavailable"));
    login_ask_name(session);
}

/* The account is read afresh, as its password may have changed since the first reading. */
static void on_account_reread(Session *session, const Account *account, const char *error)
{
    if (!account) {
        start_again(session, error ? error : "the character is gone");
    } else if (strcmp(account->password_hash, session->dialogue->hash) != 0) {
        dialogue_keep_hash(session->dialogue, account->password_hash);
        give_verdict(session, "Wrong password.");
        SESSION_SAY(session, WORDING("password.wrong"));
        dialogue_ask(session, &PASSWORD);
    } else if (login_is_allowed(session)) {
        Room *room = NULL;
        Living *body = store_embody(realm_of(session)->store, account, &room);
        session_possess(session, body, account);
        if (!body->room)
            SESSION_SAY(session, WORDING("login.welcome_back"), .text = body->name);
        login_finish(session, room ? room : body->player->start_room);
    }
}

static void on_password_checked(Session *session, const char *hash)
{
    Dialogue *dialogue = session->dialogue;
    if (hash) {
        session_await_account(session, dialogue->name, on_account_reread);
        return;
    }
    guessing_note_wrong(session);
    give_verdict(session, "Wrong password.");
    SESSION_SAY(session, WORDING("password.wrong"));
    if (++dialogue->wrong_passwords < TRIES_FOR_A_CONNECTION) {
        dialogue_ask(session, &PASSWORD);
    } else {
        SESSION_SAY(session, WORDING("login.too_many_tries"));
        session_end(session);
    }
}

static void answer_password(Session *session, char *line)
{
    if (!*line) {
        login_ask_name(session);
        return;
    }
    dialogue_keep_password(session->dialogue, line);
    guessing_check(session, on_password_checked);
}

static void on_account_read(Session *session, const Account *account, const char *error)
{
    if (error) {
        start_again(session, error);
    } else if (account) {
        dialogue_keep_hash(session->dialogue, account->password_hash);
        if (session->dialogue->by_credentials)
            guessing_check(session, on_password_checked);
        else
            dialogue_ask(session, &PASSWORD);
    } else {
        give_verdict(session, "There is no such character.");
        creation_begin(session);
    }
}

static void offer_name(Session *session, const char *line)
{
    char *name = session->dialogue->name;
    if (!player_name_normalise(line, name)) {
        give_verdict(session, "That is not a name.");
        if (*line)
            SESSION_SAY(session, WORDING("login.bad_name"), .amount = MIN_NAME_LENGTH,
                        .total = MAX_NAME_LENGTH);
        login_ask_name(session);
    } else if (login_is_allowed(session)) {
        session_await_account(session, name, on_account_read);
    }
}

static void answer_name(Session *session, char *line)
{
    offer_name(session, line);
}

void login_with_credentials(Session *session, const char *name, const char *password)
{
    if (!session->dialogue || session->dialogue->question != &NAME) {
        gmcp_answer_login(session, "No name is being asked for.");
        return;
    }
    if (!dialogue_take_answer(session))
        return;
    session->dialogue->by_credentials = true;
    dialogue_keep_password(session->dialogue, password);
    offer_name(session, name);
}
