/* password_change.c - the questions of the `password` command. */
#include <stdio.h>

#include "fray/log/log.h"
#include "state.h"

static void answer_current(Session *session, char *line);
static void answer_new(Session *session, char *line);
static void answer_repeat(Session *session, char *line);

static const Question CURRENT = {WORDING("password.current"), true, answer_current};
static const Question NEW = {WORDING("password.new"), true, answer_new};
static const Question REPEAT = {WORDING("create.repeat"), true, answer_repeat};

static void abandon(Session *session)
{
    SESSION_SAY(session, WORDING("password.unchanged"));
    dialogue_end(session);
}

static void on_stored(Session *session, const char *error)
{
    SESSION_SAY(session, error ? WORDING("password.unsaved") : WORDING("password.changed"));
}

static void on_hashed(Session *session, const char *hash)
{
    if (!hash) {
        SESSION_SAY(session, WORDING("password.failed"));
        abandon(session);
        return;
    }
    log_info("%s changed their password", session->body->name);
    store_set_password(realm_of(session)->store, session->body->name, hash);
    gmcp_confirm_password(session);
    dialogue_end(session);
    session_await_save(session, on_stored);
}

static void answer_repeat(Session *session, char *line)
{
    if (dialogue_confirm_password(session, line))
        session_await_password(session, NULL, on_hashed);
    else
        abandon(session);
}

static void answer_new(Session *session, char *line)
{
    if (!*line)
        abandon(session);
    else
        dialogue_ask(session, dialogue_propose_password(session, line) ? &REPEAT : &NEW);
}

static void on_checked(Session *session, const char *hash)
{
    if (hash) {
        dialogue_ask(session, &NEW);
        return;
    }
    guessing_note_wrong(session);
    SESSION_SAY(session, WORDING("password.wrong"));
    abandon(session);
}

static void on_account_read(Session *session, const Account *account, const char *error)
{
    if (!session->dialogue) /* the link has dropped */
        return;
    if (!account) {
        SESSION_SAY(session, WORDING("password.failed"));
        abandon(session);
        return;
    }
    dialogue_keep_hash(session->dialogue, account->password_hash);
    guessing_check(session, on_checked);
}

static void answer_current(Session *session, char *line)
{
    if (!*line) {
        abandon(session);
        return;
    }
    Dialogue *dialogue = session->dialogue;
    snprintf(dialogue->name, sizeof dialogue->name, "%s", session->body->name);
    dialogue_keep_password(dialogue, line);
    session_await_account(session, dialogue->name, on_account_read);
}

void password_change_begin(Session *session)
{
    /* What the player typed to save themselves would be taken for a password. */
    if (session->body->combat.fight)
        SESSION_SAY(session, WORDING("password.fighting"));
    else
        dialogue_ask(session, &CURRENT);
}
