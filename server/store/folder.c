#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "state.h"

/* Only its owner may enter: it holds password hashes and the admin socket. */
static bool make_folder(const char *folder)
{
    char *path = string_copy(folder);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    free(path);
    return mkdir(folder, 0700) == 0 || errno == EEXIST;
}

int folder_lock(const char *folder, Buffer *error)
{
    char *path = string_format("%s/" LOCK_FILE, folder);
    int lock = make_folder(folder) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK)
            buffer_format(error, "the data folder %s is in use by another server", folder);
        else
            buffer_format(error, "cannot use the data folder %s: %s", folder, strerror(errno));
        if (lock >= 0)
            close(lock);
        lock = -1;
    }
    free(path);
    return lock;
}
