#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "schema.h"
#include "state.h"

/* SQLite keeps a database in up to four files. */
static const char *const DATABASE_SUFFIXES[] = {"-wal", "-shm", "-journal", ""};

typedef struct {
    Reading reading;
    const char *path;
    StoreDone *done;
    void *context;
} Backup;

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_in_use(const Store *store, const struct stat *file)
{
    struct stat used;
    bool found = fstat(store->lock, &used) == 0 && is_same_file(file, &used);
    for (size_t i = 0; i < COUNT_OF(DATABASE_SUFFIXES) && !found; i++) {
        char *path = string_format("%s%s", store->path, DATABASE_SUFFIXES[i]);
        found = stat(path, &used) == 0 && is_same_file(file, &used);
        free(path);
    }
    return found;
}

static bool is_empty_or_a_database(const char *path)
{
    static const char MAGIC[] = "SQLite format 3";
    char start[sizeof MAGIC] = "";
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    return !length || memcmp(start, MAGIC, sizeof MAGIC) == 0;
}

static void copy_out(Reading *reading, Database *database)
{
    const Backup *backup = CONTAINER_OF(reading, Backup, reading);
    struct stat file;
    bool exists = stat(backup->path, &file) == 0;
    if (exists && !S_ISREG(file.st_mode))
        database_fail(database, string_copy("it is not a file"));
    else if (exists && is_in_use(reading->store, &file))
        database_fail(database, string_copy("the server is using that file"));
    else if (exists && !is_empty_or_a_database(backup->path))
        database_fail(database, string_copy("that file exists, and is not an earlier backup"));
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
        if (access(path, F_OK) != 0)
            return path;
        free(path);
    }
}

static char *swap_in(const char *staged, const char *current)
{
    char *kept = unused_name_beside(current);
    int failure = 0;
    for (size_t i = 0; i < COUNT_OF(DATABASE_SUFFIXES) && !failure; i++) {
        char *from = string_format("%s%s", current, DATABASE_SUFFIXES[i]);
        char *to = string_format("%s%s", kept, DATABASE_SUFFIXES[i]);
        if (rename(from, to) != 0 && errno != ENOENT)
            failure = errno;
        free(from);
        free(to);
    }
    if (!failure && rename(staged, current) != 0)
        failure = errno;
    free(kept);
    return failure ? string_copy(strerror(failure)) : NULL;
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
