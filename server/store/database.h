/* database.h - one SQLite connection, used by one thread at a time.
 *
 * The first error sticks, and later calls do nothing until database_take_error(). */
#ifndef FRAY_STORE_DATABASE_H
#define FRAY_STORE_DATABASE_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

#include "fray/base/name_map.h"

typedef struct {
    sqlite3 *handle;
    NameMap statements;
    char *error; /* or NULL */
} Database;

/* The file must exist. `flags` is SQLITE_OPEN_READWRITE or SQLITE_OPEN_READONLY. */
void database_open(Database *database, const char *path, int flags);
void database_close(Database *database);

/* Takes over `message`. */
void database_fail(Database *database, char *message);

/* Rolls back if there was an error. The caller frees it; NULL if there was none. */
char *database_take_error(Database *database);

/* Any number of statements. */
void database_execute(Database *database, const char *sql);

/* The first column of the first row; 0 on error. */
int64_t database_integer(Database *database, const char *sql);

/* Prepared once and kept under `key`. NULL on error. */
sqlite3_stmt *database_prepare(Database *database, const char *key, const char *sql);

/* True while there is a row. After the last one the statement is reset and unbound. It may be
 * NULL. */
bool database_step(Database *database, sqlite3_stmt *statement);

/* Writes a whole, compact copy to `path`, or leaves `path` as it was. */
void database_copy(Database *database, const char *path);

#endif
