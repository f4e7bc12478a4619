/* sessions.c - all the sessions of a realm together. */
#include <stdlib.h>

#include "state.h"

Sessions *sessions_create(Realm *realm, const SessionOptions *options)
{
    Sessions *sessions = memory_zeroed(sizeof *sessions);
    sessions->realm = realm;
    sessions->options = *options;
    sessions->commands = command_table_create();
    sessions->gmcp_commons = gmcp_commons_create();
    return sessions;
}

void sessions_set_hooks(Sessions *sessions, const SessionHooks *hooks)
{
    sessions->options.hooks = *hooks;
}

void sessions_freeze(Sessions *sessions, bool frozen)
{
    sessions->frozen = frozen;
    LIST_EACH(session, sessions->all) {
        session_set_waiting(session, session->waiting);
        if (!frozen && !session->waiting && !session->screen.at_prompt)
            session_show_prompt(session);
    }
}

void sessions_hang_up(Sessions *sessions)
{
    sessions->stopping = true;
    LIST_EACH_SAFE(session, sessions->all) {
        SESSION_SAY(session, WORDING("server.stopping"));
        session_end(session);
    }
}

void sessions_destroy(Sessions *sessions)
{
    guessing_forget_all(sessions);
    command_table_destroy(sessions->commands);
    buffer_free(&sessions->unread);
    gmcp_commons_free(sessions->gmcp_commons);
    free(sessions);
}

SessionCounts sessions_count(const Sessions *sessions)
{
    SessionCounts counts = {.logins = sessions->logins,
                            .wrong_passwords = sessions->wrong_passwords};
    LIST_EACH(session, sessions->all) {
        bool playing = session_body(session) != NULL;
        counts.playing += playing;
        counts.link_dead += playing && !session->connection;
        counts.logging_in += !playing;
    }
    return counts;
}

void sessions_each(Sessions *sessions, void (*visit)(void *context, Session *session),
                   void *context)
{
    LIST_EACH_SAFE(session, sessions->all)
        visit(context, session);
}

Session *sessions_find(const Sessions *sessions, const char *name)
{
    return session_of(player_find(sessions->realm->world, name));
}
