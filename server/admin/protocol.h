/* protocol.h - what passes over the control socket.
 *
 * The shell sends strings that each end with NUL: "json" or "text", its working folder, and the
 * command's words. Then it shuts its side. The server sends a mark and the answer, and hangs up. */
#ifndef FRAY_ADMIN_PROTOCOL_H
#define FRAY_ADMIN_PROTOCOL_H

#include <stdbool.h>

#define CONTROL_SOCKET_NAME "admin.sock"

enum {
    MARK_DONE = '+',
    MARK_FAILED = '-',
    MARK_RESTARTING = '~', /* comes first. If no other follows, the process has been replaced */
};

enum { MAX_REQUEST_BYTES = 1 << 20 };

/* A new socket, bound or connected to the folder's control socket. -1, with errno, on failure. */
int control_socket_reach(const char *data_folder, bool as_server);

#endif
