#include "fray/script/source_text.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

enum { MAX_FILE_SIZE = 64 * 1024 * 1024 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* Line ends may be CR LF, LF CR as in old MUDs' files, or either alone. */
static void unify_line_ends(Buffer *text)
{
    if (!strchr(buffer_text(text), '\r'))
        return;
    char *next = text->data;
    for (const char *at = text->data; *at; at++) {
        if (*at != '\r' && *at != '\n') {
            *next++ = *at;
            continue;
        }
        at += at[1] == (*at == '\r' ? '\n' : '\r');
        *next++ = '\n';
    }
    text->length = (size_t)(next - text->data);
    *next = '\0';
}

const char *source_text_read(const char *path, Buffer *text)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "not a regular file";
    if (status.st_size > MAX_FILE_SIZE)
        return "the file is over 64 MB";
    FILE *file = fopen(path, "rbe");
    if (!file)
        return strerror(errno);
    size_t size = (size_t)status.st_size;
    text->length = fread(buffer_reserve(text, size), 1, size, file);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error)
        return strerror(error);
    if (strlen(buffer_text(text)) != text->length)
        return "the file holds NUL bytes, as UTF-16 does; save it as UTF-8";
    if (strncmp(text->data, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        buffer_drop_front(text, strlen(BYTE_ORDER_MARK));
    unify_line_ends(text);
    return NULL;
}
