#include "protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

/* The store's lock is held, so any socket that is there is left from a crash. Nobody can connect
 * before listen(), by which time the mode is set. */
static int bind_privately(int fd, const struct sockaddr_un *address)
{
    unlink(address->sun_path);
    if (bind(fd, (const struct sockaddr *)address, sizeof *address) != 0)
        return -1;
    return chmod(address->sun_path, S_IRUSR | S_IWUSR);
}

int control_socket_reach(const char *data_folder, bool as_server)
{
    int folder = open(data_folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return -1;
    /* A socket's path holds only 107 bytes, and the folder's own may be longer. */
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/" CONTROL_SOCKET_NAME,
             folder);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool reached = fd >= 0 && (as_server ? bind_privately(fd, &address)
                                         : connect(fd, (const struct sockaddr *)&address,
                                                   sizeof address)) == 0;
    int failure = errno;
    close(folder);
    if (!reached && fd >= 0)
        close(fd);
    errno = failure;
    return reached ? fd : -1;
}
