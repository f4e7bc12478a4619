/* leaving.c - saving, and the ways out of the game: quit, a dropped link and a kick. */
#include "fray/combat/daemon.h"
#include "fray/log/log.h"
#include "state.h"

static void depart(Session *session, const char *how)
{
    Store *store = realm_of(session)->store;
    Living *body = session->body;
    if (session_body(session)) {
        log_info("%s %s", body->name, how);
        session_tell_room(session, WORDING("quit.leaves"));
    }
    session_end(session);
    if (body) {
        store_retire(store, body);
        store_save(store, NULL, NULL, NULL);
    }
}

void session_kick(Session *session)
{
    depart(session, "was put out of the game");
}

static void on_saved(Session *session, const char *error)
{
    SESSION_SAY(session, error ? WORDING("save.failed") : WORDING("save.done"));
}

void leaving_save(Session *session)
{
    session_await_save(session, on_saved);
}

static void on_saved_to_quit(Session *session, const char *error)
{
    if (error) {
        SESSION_SAY(session, WORDING("quit.unsaved"));
    } else if (combat_quit_delay(world_of(session), session->body)) {
        SESSION_SAY(session, WORDING("quit.interrupted"));
    } else {
        SESSION_SAY(session, WORDING("quit.farewell"));
        depart(session, "quit");
    }
}

void leaving_quit(Session *session)
{
    session_await_save(session, on_saved_to_quit);
}

static void on_link_dead_timer(void *world, Timer *timer)
{
    Session *session = CONTAINER_OF(timer, Session, link_dead_timer);
    if (session->fought_link_dead || combat_quit_delay(world, session->body))
        leaving_await_return(session);
    else
        depart(session, "did not come back, and left the game");
}

void leaving_await_return(Session *session)
{
    World *world = world_of(session);
    Time delay = combat_quit_delay(world, session->body);
    session->fought_link_dead = delay == TIME_NEVER;
    Time wait = session->fought_link_dead ? world->round_ms
                                          : delay + session->sessions->options.link_dead_grace;
    world_start_timer(world, &session->link_dead_timer, wait, on_link_dead_timer);
}

void leaving_drop_link(Session *session)
{
    Living *body = session_body(session);
    if (!body) {
        session_kick(session);
        return;
    }
    dialogue_end(session);
    gmcp_end(session);
    body->player->link_dead = true;
    session_tell_room(session, WORDING("link.lost"));
    store_save(realm_of(session)->store, body, NULL, NULL);
    leaving_await_return(session);
}
