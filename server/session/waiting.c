/* waiting.c - a session's waits for the store and for password hashing. */
#include "state.h"

void session_set_waiting(Session *session, bool waiting)
{
    session->waiting = waiting;
    if (!session->connection)
        return;
    if (waiting || session->sessions->frozen)
        connection_pause(session->connection);
    else
        connection_resume(session->connection);
}

void session_begin_wait(Session *session)
{
    session->holders++;
    session_set_waiting(session, true);
}

bool session_wake(Session *session)
{
    if (session->ended)
        return false;
    realm_advance(realm_of(session));
    session_set_waiting(session, false);
    return true;
}

void session_end_wait(Session *session)
{
    if (!session->sessions->stopping)
        realm_settle(realm_of(session));
    session_release(session);
}

static void on_result(void *context, const char *result)
{
    Session *session = context;
    session->job = NULL;
    if (session_wake(session))
        session->sequel.result(session, result);
    session_end_wait(session);
}

static void on_account(void *context, const Account *account, const char *error)
{
    Session *session = context;
    if (session_wake(session))
        session->sequel.account(session, account, error);
    session_end_wait(session);
}

void session_await_save(Session *session, Sequel *sequel)
{
    session_begin_wait(session);
    session->sequel.result = sequel;
    store_save(realm_of(session)->store, session->body, on_result, session);
}

void session_await_account(Session *session, const char *name, AccountSequel *sequel)
{
    session_begin_wait(session);
    session->sequel.account = sequel;
    store_load(realm_of(session)->store, name, on_account, session);
}

void session_await_password(Session *session, const char *hash, Sequel *sequel)
{
    Passwords *passwords = realm_of(session)->passwords;
    const char *password = session->dialogue->password;
    session_begin_wait(session);
    session->sequel.result = sequel;
    session->job = hash ? password_check(passwords, password, hash, on_result, session)
                        : password_hash(passwords, password, on_result, session);
    dialogue_keep_password(session->dialogue, NULL);
}

void session_cancel_password(Session *session)
{
    if (!session->job)
        return;
    password_job_cancel(session->job);
    session->job = NULL;
    session->holders--;
    session_set_waiting(session, false);
}
