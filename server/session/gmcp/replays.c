#include "gmcp.h"
void gmcp_list_replays(Session *session, json_t *body) {}
void gmcp_get_replay(Session *session, json_t *body) {}
