/* link.c - GMCP for one session. It is a second view of the events that the player witnesses, so it
 * can show nothing that the text could not. */
#include <stdlib.h>

#include "gmcp.h"

GmcpCommons *gmcp_commons_create(void)
{
    return memory_zeroed(sizeof(GmcpCommons));
}

void gmcp_commons_free(GmcpCommons *commons)
{
    buffer_free(&commons->draft);
    arrfree(commons->places.by_slot);
    free(commons->map.json);
    free(commons);
}

void gmcp_send(Session *session, const char *package, json_t *body)
{
    char *json = json_dumps(body, JSON_COMPACT | JSON_ENCODE_ANY);
    if (session->connection)
        connection_send_gmcp(session->connection, package, json);
    free(json);
    json_decref(body);
}

Buffer *gmcp_draft(const Gmcp *gmcp)
{
    Buffer *draft = &commons_of(gmcp)->draft;
    draft->length = 0;
    return draft;
}

void gmcp_send_written(const Gmcp *gmcp, const char *package, Buffer *json)
{
    connection_send_gmcp(gmcp->session->connection, package, buffer_text(json));
}

static void witness(Screen *screen, const Event *event, Buffer *shared)
{
    Session *session = CONTAINER_OF(screen, Session, screen);
    Gmcp *gmcp = session->gmcp;
    if (!session->connection || session->unsighted)
        return;
    gmcp_send_news(gmcp, event, shared);
    gmcp->room_is_stale |=
        event->kind == EVENT_ARRIVAL && SAME_ID(event->actor.id, session->body->id);
    gmcp_note_fight_event(gmcp, event);
    connection_output(session->connection); /* so that gmcp_update() follows */
}

void gmcp_update(Session *session)
{
    Gmcp *gmcp = session->gmcp;
    const Living *body = session_body(session);
    if (!body || session->unsighted)
        return;
    if (gmcp_wants(gmcp, MODULE_CHAR))
        gmcp_update_character(gmcp, body);
    if (gmcp_wants(gmcp, MODULE_ROOM))
        gmcp_send_room(gmcp, body->room);
    gmcp_send_fight(gmcp, body);
}

void gmcp_end(Session *session)
{
    Gmcp *gmcp = session->gmcp;
    if (!gmcp)
        return;
    timer_stop(&world_of(session)->timers, &gmcp->recovery);
    free(gmcp->status);
    free(gmcp);
    session->gmcp = NULL;
    session->screen.witness = NULL;
    session->screen.draws_board = false;
}

void gmcp_follow_client(Session *session)
{
    if (!connection_client(session->connection)->gmcp) {
        gmcp_end(session);
    } else if (!session->gmcp) {
        session->gmcp = memory_zeroed(sizeof *session->gmcp);
        session->gmcp->session = session;
        session->screen.witness = witness;
        connection_output(session->connection);
        if (!session->body && !session->unsighted)
            gmcp_send(session, "Char.Login.Default",
                      json_pack("{s[s]}", "type", "password-credentials"));
    }
}

void gmcp_say_goodbye(Session *session, const char *why)
{
    gmcp_send(session, "Core.Goodbye", json_string(why));
}

void gmcp_answer_login(Session *session, const char *failure)
{
    gmcp_send(session, "Char.Login.Result",
              json_pack("{sb ss*}", "success", !failure, "message", failure));
}

void gmcp_confirm_password(Session *session)
{
    gmcp_send(session, "Fray.Password.Changed", json_object());
}

unsigned gmcp_unwanted(const Session *session)
{
    return session->gmcp ? session->gmcp->unwanted : 0;
}

void gmcp_set_unwanted(Session *session, unsigned unwanted)
{
    Gmcp *gmcp = session->gmcp;
    if (!gmcp)
        return;
    /* Whatever is wanted now is sent whole. */
    free(gmcp->status);
    gmcp->status = NULL;
    gmcp->vitals = (Vitals){0};
    gmcp->map = NULL;
    gmcp->room_is_stale = gmcp->fight_is_stale = true;
    gmcp->unwanted = unwanted;
    connection_output(session->connection);
}
