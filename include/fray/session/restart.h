/* restart.h - carries sessions across an exec, on the network's hand-over. */
#ifndef FRAY_SESSION_RESTART_H
#define FRAY_SESSION_RESTART_H

#include "fray/net/handover.h"
#include "fray/session/session.h"

/* Whether none with a link is waiting for the store or a password's hash. */
bool sessions_are_still(const Sessions *sessions);

/* Sends away those whose transport cannot be kept, and returns network_hand_over()'s state. The
 * sessions are frozen and everyone is saved. */
json_t *sessions_hand_over(Sessions *sessions, Network *network);

/* Nobody is shown their room, or has a line run, until everyone is back in theirs. */
void sessions_take_over(Sessions *sessions, Network *network, json_t *state);

#endif
