/* dialogue.c - questions whose answers are not commands. */
#include <stdlib.h>

#include "state.h"

/* Or a visitor could hold a connection for ever without logging in. */
enum { MAX_ANSWERS = 100 };

static void give_up(Session *session, const char *login_wording)
{
    if (session->body) {
        SESSION_SAY(session, WORDING("password.unchanged"));
        dialogue_end(session);
    } else {
        SESSION_SAY(session, login_wording);
        session_end(session);
    }
}

static void on_patience_spent(void *world, Timer *timer)
{
    give_up(CONTAINER_OF(timer, Dialogue, timer)->session, WORDING("login.too_slow"));
}

void dialogue_ask(Session *session, const Question *question)
{
    if (!session->connection)
        return;
    if (!session->dialogue)
        session->dialogue = memory_zeroed(sizeof *session->dialogue);
    Dialogue *dialogue = session->dialogue;
    dialogue->session = session;
    dialogue->question = question;
    world_start_timer(world_of(session), &dialogue->timer,
                      session->sessions->options.login_patience, on_patience_spent);
    connection_hide_input(session->connection, question->hidden);
    session_show_prompt(session);
}

static char *trimmed(char *line)
{
    size_t length = strlen(line);
    while (length && line[length - 1] == ' ')
        line[--length] = '\0';
    return line + strspn(line, " ");
}

bool dialogue_take_answer(Session *session)
{
    timer_stop(&world_of(session)->timers, &session->dialogue->timer);
    if (++session->dialogue->answers <= MAX_ANSWERS)
        return true;
    give_up(session, WORDING("login.too_many_answers"));
    return false;
}

void dialogue_answer(Session *session, char *line)
{
    const Question *question = session->dialogue->question;
    size_t length = strlen(line);
    if (dialogue_take_answer(session))
        question->answer(session, question->hidden ? line : trimmed(line));
    explicit_bzero(line, length);
}

void dialogue_end(Session *session)
{
    Dialogue *dialogue = session->dialogue;
    if (!dialogue)
        return;
    guessing_cancel_check(session);
    timer_stop(&world_of(session)->timers, &dialogue->timer);
    if (session->connection)
        connection_hide_input(session->connection, false);
    password_free(dialogue->password);
    free(dialogue->hash);
    free(dialogue);
    session->dialogue = NULL;
}

void dialogue_keep_password(Dialogue *dialogue, const char *password)
{
    password_free(dialogue->password);
    dialogue->password = password ? string_copy(password) : NULL;
}

void dialogue_keep_hash(Dialogue *dialogue, const char *hash)
{
    free(dialogue->hash);
    dialogue->hash = hash ? string_copy(hash) : NULL;
}

bool dialogue_propose_password(Session *session, const char *line)
{
    if (strlen(line) < MIN_PASSWORD_LENGTH) {
        SESSION_SAY(session, WORDING("password.too_short"), .amount = MIN_PASSWORD_LENGTH);
        return false;
    }
    dialogue_keep_password(session->dialogue, line);
    return true;
}

bool dialogue_confirm_password(Session *session, const char *line)
{
    if (strcmp(line, session->dialogue->password) == 0)
        return true;
    SESSION_SAY(session, WORDING("password.mismatch"));
    return false;
}
