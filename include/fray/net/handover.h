/* handover.h - carries listeners and plain telnet connections across an exec. */
#ifndef FRAY_NET_HANDOVER_H
#define FRAY_NET_HANDOVER_H

#include <jansson.h>

#include "fray/net/network.h"

/* Both get the handlers' context. A saver returns a new reference; a restorer borrows it. */
typedef json_t *UserSaver(void *context, Connection *connection);
typedef void UserRestorer(void *context, Connection *connection, json_t *saved);

/* The others end with the process: tell them to reconnect, and close them, beforehand. */
bool connection_survives_handover(const Connection *connection);

/* Flushes, ends compressed streams, and lets the sockets outlive an exec. Returns a new object
 * for network_take_over(); it holds input typed ahead, so keep it as private as a password. Not
 * for use inside a handler, and the loop must not run again before the exec. */
json_t *network_hand_over(Network *network, UserSaver *save);

/* After an exec that failed: all goes on as before. */
void network_cancel_handover(Network *network);

/* In the new process, before network_listen(), which then reuses the old listeners for the same
 * endpoints. `restore` is called for each connection in place of `opened`, and no other handler
 * until the loop runs. */
void network_take_over(Network *network, json_t *state, UserRestorer *restore);

#endif
