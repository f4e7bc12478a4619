/* destination.c - writes the new world where there was nothing, so that it can take it all back. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/import/folders.h"

const char *import_check_destination(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT && *folder ? NULL : strerror(errno);
    const struct dirent *entry = NULL;
    while ((entry = readdir(listing)) && entry->d_name[0] == '.')
        continue;
    closedir(listing);
    return entry ? "the folder is not empty" : NULL;
}

/* Makes each folder on the way to the file, and adds what it makes to `made`. */
static bool make_folders(char *path, char ***made)
{
    bool fine = true;
    for (char *slash = path; fine && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(path, ACCESSPERMS) == 0)
            arrput(*made, string_copy(path));
        else
            fine = errno == EEXIST;
    }
    return fine;
}

static bool write_file(char *path, const Buffer *text, char ***made)
{
    FILE *file = make_folders(path, made) ? fopen(path, "wxe") : NULL;
    if (!file)
        return false;
    arrput(*made, string_copy(path));
    bool whole = fwrite(text->data, 1, text->length, file) == text->length;
    return fclose(file) == 0 && whole;
}

const char *import_write_folder(const ImportedWorld *result, const char *folder)
{
    char **made = NULL;
    const char *why = NULL;
    for (ptrdiff_t i = 0; !why && i < arrlen(result->files); i++) {
        char *path = string_format("%s/%s", folder, result->files[i].path);
        if (!write_file(path, &result->files[i].text, &made))
            why = strerror(errno);
        free(path);
    }
    while (arrlen(made)) {
        char *path = arrpop(made);
        if (why)
            remove(path);
        free(path);
    }
    arrfree(made);
    return why;
}
