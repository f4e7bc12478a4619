/* session.c - the life of one session, and what others may ask of it. */
#include <stdlib.h>
#include <time.h>

#include "state.h"

static Buffer *output_of(Screen *screen)
{
    Session *session = CONTAINER_OF(screen, Session, screen);
    if (session->connection && !session->unsighted)
        return connection_output(session->connection);
    session->sessions->unread.length = 0;
    return &session->sessions->unread;
}

Session *session_create(Sessions *sessions, Connection *connection)
{
    Session *session = memory_zeroed(sizeof *session);
    session->screen.output = output_of;
    session->sessions = sessions;
    session->connection = connection;
    session->last_line_at = sessions->realm->world->now;
    session->holders = 2; /* the list and the connection */
    DL_APPEND(sessions->all, session);
    connection_set_user(connection, session);
    session_configure_screen(session);
    session_set_waiting(session, false);
    return session;
}

void session_release(Session *session)
{
    if (--session->holders == 0)
        free(session);
}

void session_end(Session *session)
{
    if (session->ended)
        return;
    dialogue_end(session);
    playback_stop(session->playback);
    gmcp_say_goodbye(session, session->sessions->stopping ? "shutdown" : "goodbye");
    gmcp_end(session);
    timer_stop(&world_of(session)->timers, &session->link_dead_timer);
    if (session->body)
        session->body->client = NULL;
    if (session->connection)
        connection_close(session->connection);
    session->body = NULL;
    session->connection = NULL;
    session->ended = true;
    DL_DELETE(session->sessions->all, session);
    session_release(session);
}

void session_possess(Session *session, Living *body, const Account *account)
{
    if (body->client) {
        Session *former = CONTAINER_OF(body->client, Session, screen);
        SESSION_SAY(former, WORDING("login.taken_over"));
        session_end(former);
    }
    session->body = body;
    if (account) {
        session->role = account->role;
        session_mute(session, account->muted_until);
    }
    body->client = &session->screen;
    body->player->link_dead = !session->connection;
    session_configure_screen(session);
}

void session_configure_screen(Session *session)
{
    if (session->connection) {
        const ClientInfo *client = connection_client(session->connection);
        ColourDepth basic = client->colours ? COLOUR_16 : COLOUR_NONE;
        session->screen.terminal = (Terminal){
            .width = client->width,
            .colour = client->colours >= 256 ? COLOUR_256 : basic,
            .screen_reader = client->screen_reader,
        };
    }
    screen_configure(&session->screen, session->body);
}

void session_show_prompt(Session *session)
{
    if (!session->connection)
        return;
    View *view = realm_of(session)->view;
    const Dialogue *dialogue = session->dialogue;
    if (dialogue)
        view_ask(view, &session->screen,
                 &(Event){.wording = dialogue->question->wording, .text = dialogue->name});
    else
        view_prompt(view, &session->screen, session->body);
    connection_end_prompt(session->connection);
}

AddressText session_address(const Session *session)
{
    return session->connection ? address_text(connection_address(session->connection))
                               : (AddressText){"no link"};
}

void session_tell_room(Session *session, const char *wording)
{
    EMIT(world_of(session), .kind = EVENT_NOTICE, .audience = TO_ROOM | NOT_ACTOR | NOTICED_ONLY,
         .wording = wording, .room = session->body->room, .actor = role_of(session->body));
}

Session *session_of(const Living *living)
{
    return living && living->player && living->client && living->room
               ? CONTAINER_OF(living->client, Session, screen)
               : NULL;
}

Living *session_body(const Session *session)
{
    return session->body && session->body->room ? session->body : NULL;
}

Connection *session_connection(const Session *session)
{
    return session->connection;
}

Screen *session_screen(Session *session)
{
    return &session->screen;
}

AccountRole session_role(const Session *session)
{
    return session->role;
}

void session_set_role(Session *session, AccountRole role)
{
    session->role = role;
}

void session_mute(Session *session, int64_t until)
{
    session->body->player->muted_until =
        until == TIME_NEVER ? TIME_NEVER : world_of(session)->now + seconds(until - time(NULL));
}

Time session_idle_time(const Session *session)
{
    return world_of(session)->now - session->last_line_at;
}
