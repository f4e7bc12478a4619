#include "state.h"
void gmcp_note_arrival(Session *session) {}
void session_say_goodbye(Session *session, const char *why)
{
    connection_close(session->connection);
}
