#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "fray/base/text.h"

static const char *const JOURNAL_SUFFIXES[] = {"-wal", "-shm", "-journal", NULL};

bool sync_folder_of(const char *path)
{
    char *copy = string_copy(path);
    int folder = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    free(copy);
    if (folder < 0)
        return false;
    bool synced = fsync(folder) == 0;
    close(folder);
    return synced;
}

/* Only its owner may enter: it holds password hashes and the admin socket. SQLite syncs the names
 * in a folder, but not the folder's own. */
static bool make_folder(const char *path)
{
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST;
    sync_folder_of(path);
    return true;
}

static bool make_folders(const char *folder)
{
    char *path = string_copy(folder);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        make_folder(path);
        *slash = '/';
    }
    free(path);
    return make_folder(folder);
}

int folder_lock(const char *folder, Buffer *error)
{
    char *path = string_format("%s/lock", folder);
    int lock = make_folders(folder) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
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

bool is_journal_name(const char *path)
{
    const char *dash = strrchr(path, '-');
    return dash && text_index_of(dash, JOURNAL_SUFFIXES) >= 0;
}

typedef bool Test(const char *journal, const char *suffix, const char *other);

/* Stops at the first for which the test is true. */
static bool any_journal(const char *database, Test *test, const char *other)
{
    bool found = false;
    for (const char *const *suffix = JOURNAL_SUFFIXES; *suffix && !found; suffix++) {
        char *journal = string_format("%s%s", database, *suffix);
        found = test(journal, *suffix, other);
        free(journal);
    }
    return found;
}

static bool exists(const char *file, const char *suffix, const char *unused)
{
    return access(file, F_OK) == 0;
}

bool has_journals(const char *database)
{
    return any_journal(database, exists, NULL);
}

static bool cannot_remove(const char *file, const char *suffix, const char *unused)
{
    return unlink(file) != 0 && errno != ENOENT;
}

bool remove_journals(const char *database)
{
    return !any_journal(database, cannot_remove, NULL);
}

static bool is_same_file(const char *file, const char *suffix, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(file, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool is_part_of_database(const char *path, const char *database)
{
    return is_same_file(database, "", path) || any_journal(database, is_same_file, path);
}

static bool cannot_keep(const char *file, const char *suffix, const char *kept)
{
    char *name = string_format("%s%s", kept, suffix);
    bool failed = link(file, name) != 0 && errno != ENOENT && rename(file, name) != 0;
    free(name);
    return failed;
}

bool keep_database(const char *database, const char *kept)
{
    return !any_journal(database, cannot_keep, kept) && !cannot_keep(database, "", kept) &&
           sync_folder_of(kept);
}
