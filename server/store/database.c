#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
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

/* "./" keeps SQLite from reading "file:..." as a URI, or ":memory:" and "" as no file at all. */
static char *plain_path(const char *path)
{
    return string_format("%s%s", *path == '/' ? "" : "./", path);
}

void database_open(Database *database, const char *path, int flags)
{
    *database = (Database){0};
    char *plain = plain_path(path);
    check(database, sqlite3_open_v2(plain, &database->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));
    free(plain);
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
    sqlite3_clear_bindings(statement); /* or bound text would have to last until its next use */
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

void database_copy(Database *database, const char *path)
{
    if (has_journals(path))
        database_fail(database, string_format("%s is in use, or has a journal beside it", path));
    if (database->error)
        return;
    char *plain = plain_path(path);
    char *partial = string_format("%s.partial-XXXXXX", plain);
    free(plain);
    int file = mkostemp(partial, O_CLOEXEC);
    if (file < 0) {
        database_fail(database, string_copy(strerror(errno)));
        free(partial);
        return;
    }
    sqlite3_stmt *vacuum = database_prepare(database, "copy", "VACUUM INTO ?");
    if (vacuum)
        sqlite3_bind_text(vacuum, 1, partial, -1, SQLITE_STATIC);
    database_step(database, vacuum);
    /* SQLite does not sync such a copy. */
    if (!database->error && (fsync(file) || rename(partial, path) || !sync_folder_of(path)))
        database_fail(database, string_copy(strerror(errno)));
    if (database->error)
        unlink(partial);
    close(file);
    free(partial);
}
