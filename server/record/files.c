#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fray/base/memory.h"

bool file_read(const char *path, size_t most, Buffer *out)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    size_t got = BUFSIZ;
    while (got == BUFSIZ && out->length < most) {
        got = fread(buffer_reserve(out, BUFSIZ), 1, BUFSIZ, file);
        out->length += got;
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    errno = cause;
    return !cause;
}

static bool make_folder_of(const char *path)
{
    char *copy = string_copy(path);
    bool made = mkdir(dirname(copy), 0700) == 0;
    free(copy);
    return made;
}

bool file_write(const char *path, bool afresh, Bytes *bytes)
{
    int flags = O_WRONLY | O_CLOEXEC | O_NOFOLLOW | (afresh ? O_CREAT | O_TRUNC : O_APPEND);
    int file = open(path, flags, 0600);
    if (file < 0 && errno == ENOENT && afresh && make_folder_of(path))
        file = open(path, flags, 0600);
    if (file < 0)
        return false;
    for (ssize_t written; bytes->length && (written = write(file, bytes->data, bytes->length)) > 0;)
        bytes_skip(bytes, (size_t)written);
    return close(file) == 0 && !bytes->length;
}
