/* schema.h - the database's format, and the way from each older one to it. */
#ifndef FRAY_STORE_SCHEMA_H
#define FRAY_STORE_SCHEMA_H

#include "database.h"

typedef struct {
    const char *const *migrations; /* entry N is the SQL that takes version N to N + 1 */
    int version;                   /* how many there are */
} Schema;

extern const Schema SCHEMA;

/* The database's version, which is 0 for an empty one. Fails if it is damaged, newer than `schema`
 * or not Fray's. It writes nothing. */
int schema_inspect(Database *database, const Schema *schema);

/* Whether the file begins as database_copy() leaves one of Fray's. A server's own database does
 * not, since it is in WAL mode. This process must not have the file open. */
bool schema_is_copy(const char *path);

/* Inspects, then migrates in one transaction. An older database is first copied to FILE.vN. */
void schema_upgrade(Database *database, const Schema *schema);

#endif
