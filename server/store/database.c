#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fray/base/memory.h"

/* Rides out another program's short write. Logins queue behind a blocked write, so it is brief. */
enum { BUSY_TIMEOUT_MS = 500 };

void database_fail(Database *database, char *message)
{
    if (database->error)
        free(message);
    else
        database->error = message;
}

static void check(Database *database, int result)
{
    if (result == SQLITE_OK)
        return;
    const char *message = sqlite3_errmsg(database->handle);
    int cause = sqlite3_system_errno(database->handle);
    bool has_cause = cause && (result == SQLITE_IOERR || result == SQLITE_CANTOPEN);
    database_fail(database, has_cause ? string_format("%s (%s)", message, strerror(cause))
                                      : string_copy(message));
}

void database_open(Database *database, const char *path, int flags)
{
    *database = (Database){0};
    check(database, sqlite3_open_v2(path, &database->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));
    if (!database->error)
        sqlite3_busy_timeout(database->handle, BUSY_TIMEOUT_MS);
}

static void finalize(void *context, const char *key, void *statement)
{
    sqlite3_finalize(statement);
}

void database_close(Database *database)
{
    name_map_each(&database->statements, finalize, NULL);
    name_map_clear(&database->statements);
    sqlite3_close(database->handle);
    free(database->error);
    *database = (Database){0};
}

char *database_take_error(Database *database)
{
    char *error = database->error;
    database->error = NULL;
    if (error && database->handle && !sqlite3_get_autocommit(database->handle))
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return error;
}

void database_execute(Database *database, const char *sql)
{
    if (!database->error)
        check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

sqlite3_stmt *database_prepare(Database *database, const char *key, const char *sql)
{
    if (database->error)
        return NULL;
    sqlite3_stmt *statement = name_map_get(&database->statements, key);
    if (statement)
        return statement;
    check(database, sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL));
    if (statement)
        name_map_put(&database->statements, key, statement);
    return statement;
}

bool database_step(Database *database, sqlite3_stmt *statement)
{
    if (!statement)
        return false;
    int result = sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return true;
    if (result != SQLITE_DONE)
        check(database, result);
    sqlite3_reset(statement);
    return false;
}

int64_t database_integer(Database *database, const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql, sql);
    if (!database_step(database, statement))
        return 0;
    int64_t value = sqlite3_column_int64(statement, 0);
    sqlite3_reset(statement);
    return value;
}

/* A new name outlasts a power cut only once its folder is on disk. */
static bool sync_folder_of(const char *path)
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

void database_copy(Database *database, const char *path)
{
    if (database->error)
        return;
    /* "./" keeps SQLite from reading a name that begins with "file:" as a URI. */
    char *partial = string_format("%s%s.partial-XXXXXX", *path == '/' ? "" : "./", path);
    int file = mkostemp(partial, O_CLOEXEC);
    if (file < 0) {
        database_fail(database, string_copy(strerror(errno)));
        free(partial);
        return;
    }
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", partial);
    database_execute(database, sql);
    sqlite3_free(sql);
    if (!database->error && (fsync(file) || rename(partial, path) || !sync_folder_of(path)))
        database_fail(database, string_copy(strerror(errno)));
    if (database->error)
        unlink(partial);
    close(file);
    free(partial);
}
