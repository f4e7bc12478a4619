/* source.c - finds the old world's files. Where a folder has an index, that says which count. */
#include <dirent.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "fray/base/name_map.h"
#include "fray/import/folders.h"
#include "fray/script/source_text.h"

typedef struct {
    CircleWorld *world;
    CirclePart part;
    char *folder;
} Shelf;

static bool is_part(const char *name, CirclePart part)
{
    const char *dot = strrchr(name, '.');
    return dot && *name != '.' && *name != '#' && strcasecmp(dot + 1, CIRCLE_EXTENSIONS[part]) == 0;
}

/* The part's own folder, or else `root`. */
static char *folder_of(const char *root, CirclePart part)
{
    char *folder = string_format("%s/%s", root, CIRCLE_EXTENSIONS[part]);
    if (access(folder, F_OK) != 0)
        folder[strlen(root)] = '\0';
    return folder;
}

/* False, once it is reported, if the file cannot be read. */
static bool take_file(const Shelf *shelf, const char *path, Buffer *text)
{
    const char *why = source_text_read(path, text);
    if (why)
        circle_note_unreadable(shelf->world, path, why);
    return !why;
}

static void read_file(const Shelf *shelf, const char *name)
{
    char *path = string_format("%s/%s", shelf->folder, name);
    Buffer text = {0};
    if (take_file(shelf, path, &text))
        circle_read(shelf->world, shelf->part, path, buffer_text(&text), text.length);
    buffer_free(&text);
    free(path);
}

/* Reads the files that the index names, and adds them to `listed`. False if there is no index. */
static bool read_indexed(const Shelf *shelf, NameMap *listed)
{
    char *path = string_format("%s/index", shelf->folder);
    Buffer index = {0};
    bool exists = access(path, F_OK) == 0 && take_file(shelf, path, &index);
    char *rest = NULL;
    for (char *name = exists ? strtok_r(index.data, " \t\r\n", &rest) : NULL; name && *name != '$';
         name = strtok_r(NULL, " \t\r\n", &rest)) {
        if (strchr(name, '/'))
            circle_note_unreadable(shelf->world, path, "it names a file in another folder");
        else if (!name_map_get(listed, name))
            read_file(shelf, name);
        name_map_put(listed, name, listed);
    }
    buffer_free(&index);
    free(path);
    return exists;
}

/* Gives each of the part's files in the folder to `visit`, and returns how many there are. */
static int each_file(const Shelf *shelf, void (*visit)(const Shelf *, const char *, NameMap *),
                     NameMap *listed)
{
    struct dirent **entries = NULL;
    int found = 0;
    for (int i = 0, count = scandir(shelf->folder, &entries, NULL, versionsort); i < count; i++) {
        if (is_part(entries[i]->d_name, shelf->part)) {
            found++;
            if (visit)
                visit(shelf, entries[i]->d_name, listed);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return found;
}

/* `listed` is NULL if there is no index. */
static void read_unless_indexed(const Shelf *shelf, const char *name, NameMap *listed)
{
    if (!listed) {
        read_file(shelf, name);
    } else if (!name_map_get(listed, name)) {
        char *path = string_format("%s/%s", shelf->folder, name);
        circle_note_unlisted(shelf->world, path);
        free(path);
    }
}

static bool read_world(CircleWorld *world, const char *root)
{
    Shelf rooms = {world, CIRCLE_ROOMS, folder_of(root, CIRCLE_ROOMS)};
    bool found = each_file(&rooms, NULL, NULL) > 0;
    free(rooms.folder);
    for (CirclePart part = 0; found && part < CIRCLE_PART_COUNT; part++) {
        Shelf shelf = {world, part, folder_of(root, part)};
        NameMap listed = {0};
        bool has_own_folder = strcmp(shelf.folder, root) != 0;
        bool indexed = has_own_folder && read_indexed(&shelf, &listed);
        if (access(shelf.folder, R_OK | X_OK) != 0)
            circle_note_unreadable(world, shelf.folder, "the folder cannot be read");
        each_file(&shelf, read_unless_indexed, indexed ? &listed : NULL);
        name_map_clear(&listed);
        free(shelf.folder);
    }
    return found;
}

bool circle_read_folder(CircleWorld *world, const char *folder)
{
    static const char *const BELOW[] = {"", "/world", "/lib/world"};
    int length = (int)strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    bool found = false;
    for (size_t i = 0; length && !found && i < COUNT_OF(BELOW); i++) {
        char *root = string_format("%.*s%s", length, folder, BELOW[i]);
        found = read_world(world, root);
        free(root);
    }
    return found;
}
