#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "schema.h"
#include "state.h"

typedef struct {
    Reading reading;
    const char *path;
    StoreDone *done;
    void *context;
} Backup;

static bool is_lock(const Store *store, const struct stat *file)
{
    struct stat lock;
    return fstat(store->lock, &lock) == 0 && file->st_dev == lock.st_dev &&
           file->st_ino == lock.st_ino;
}

/* NULL if a backup may go there. */
static const char *objection_to(const Store *store, const char *path)
{
    struct stat file;
    if (is_journal_name(path))
        return "SQLite would take a file of that name for a journal";
    if (stat(path, &file) != 0)
        return NULL;
    if (!S_ISREG(file.st_mode))
        return "it is not a file";
    if (is_lock(store, &file) || store_has_open(store, path))
        return "the server is using that file";
    if (file.st_size && !schema_is_copy(path))
        return "that file exists, and is not an earlier backup";
    return NULL;
}

static void copy_out(Reading *reading, Database *database)
{
    const Backup *backup = CONTAINER_OF(reading, Backup, reading);
    const char *objection = objection_to(reading->store, backup->path);
    if (objection)
        database_fail(database, string_copy(objection));
    database_copy(database, backup->path);
}

static void report_backup(Reading *reading)
{
    const Backup *backup = CONTAINER_OF(reading, Backup, reading);
    backup->done(backup->context, reading->error);
}

void store_backup(Store *store, const char *path, StoreDone *done, void *context)
{
    Backup *backup = memory_zeroed(sizeof *backup);
    *backup = (Backup){
        .reading = {.store = store, .needs_save = true, .read = copy_out, .report = report_backup},
        .done = done,
        .context = context};
    backup->path = arena_copy(&backup->reading.arena, path);
    store_save_all(store, reading_start, backup);
}

/* Numbers given out since the backup stay used, as far as the old database can still be read. */
static void carry_counters(const char *from, Database *to)
{
    Database old;
    database_open(&old, from, SQLITE_OPEN_READWRITE);
    long long serial = database_integer(&old, "SELECT serial FROM counters");
    long long fight = database_integer(&old, "SELECT fight FROM counters");
    database_close(&old);
    char *sql = string_format(
        "UPDATE counters SET serial = max(serial, %lld), fight = max(fight, %lld)", serial, fight);
    database_execute(to, sql);
    free(sql);
}

/* Leaves a checked copy of the backup at `staged`. Returns what went wrong, or NULL. */
static char *stage(const char *backup, const char *staged, const char *current)
{
    Database database;
    database_open(&database, backup, SQLITE_OPEN_READONLY);
    if (!schema_inspect(&database, &SCHEMA))
        database_fail(&database, string_copy("it is empty"));
    remove_journals(staged); /* of a restore that was cut short */
    database_copy(&database, staged);
    if (!database.error) {
        database_close(&database);
        database_open(&database, staged, SQLITE_OPEN_READWRITE);
        carry_counters(current, &database);
    }
    char *error = database_take_error(&database);
    database_close(&database);
    return error;
}

static char *unused_name_beside(const char *current)
{
    for (int number = 1;; number++) {
        char *path = string_format("%s.replaced-%d", current, number);
        if (access(path, F_OK) != 0 && !has_journals(path))
            return path;
        free(path);
    }
}

/* The old database is whole under its new name before it is touched, and there is never none. */
static char *swap_in(const char *staged, const char *current)
{
    char *kept = unused_name_beside(current);
    bool swapped = keep_database(current, kept) && remove_journals(current) &&
                   sync_folder_of(current) && rename(staged, current) == 0 &&
                   sync_folder_of(current);
    char *failure = swapped ? NULL : string_copy(strerror(errno));
    free(kept);
    return failure;
}

bool store_restore_backup(const char *folder, const char *backup, Buffer *error)
{
    int lock = folder_lock(folder, error);
    if (lock < 0)
        return false;
    char *current = string_format("%s/" DATABASE_FILE, folder);
    char *staged = string_format("%s.restoring", current);
    char *failure = stage(backup, staged, current);
    if (!failure)
        failure = swap_in(staged, current);
    bool restored = !failure;
    if (failure) {
        buffer_format(error, "cannot restore %s: %s", backup, failure);
        unlink(staged);
    }
    free(failure);
    free(staged);
    free(current);
    close(lock);
    return restored;
}
