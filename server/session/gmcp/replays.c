/* replays.c - Fray.Replay: the recordings that `fights` and `replay` show, as JSON. */
#include "gmcp.h"

enum { OWN_FIGHTS = 20, OTHER_FIGHTS = 10 };

/* An export has line ends between its values, and a message is one line. */
static const char *as_one_line(Buffer *json)
{
    for (size_t i = 0; i < json->length; i++)
        if (json->data[i] == '\n')
            json->data[i] = ' ';
    return buffer_text(json);
}

static void answer(Session *session, const char *package, Buffer *json)
{
    if (session_wake(session) && session->connection) {
        connection_send_gmcp(session->connection, package, json ? as_one_line(json) : "null");
        connection_output(session->connection); /* for a prompt that the wait held back */
    }
    session_end_wait(session);
}

static void on_listed(void *session, const Summary *summaries)
{
    Buffer json = {0};
    summaries_as_json(summaries, &json);
    answer(session, "Fray.Replay.List", &json);
    buffer_free(&json);
}

void gmcp_list_replays(Session *session, json_t *body)
{
    if (!session_body(session))
        return;
    session_begin_wait(session);
    recorder_list(realm_of(session)->recorder,
                  &(Query){session->body->name, OWN_FIGHTS, OTHER_FIGHTS}, on_listed, session);
}

static void on_exported(void *session, Buffer *json)
{
    answer(session, "Fray.Replay.Data", json);
}

void gmcp_get_replay(Session *session, json_t *body)
{
    if (!session_body(session))
        return;
    session_begin_wait(session);
    recorder_export(realm_of(session)->recorder, json_integer_value(json_object_get(body, "id")),
                    on_exported, session);
}
