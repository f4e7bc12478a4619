/* table.h - moves structs to and from rows, by a list of their columns. */
#ifndef FRAY_STORE_TABLE_H
#define FRAY_STORE_TABLE_H

#include "database.h"
#include "fray/base/arena.h"

typedef enum {
    COLUMN_BOOL,
    COLUMN_INT32,
    COLUMN_INT64,
    COLUMN_TEXT,          /* never NULL in a struct that was read */
    COLUMN_OPTIONAL_TEXT, /* or NULL */
    COLUMN_WORD           /* an enum, stored by name so that its numbers may change */
} ColumnType;

typedef struct {
    const char *name; /* NULL ends a list */
    ColumnType type;
    size_t offset;
    const char *const *words;
} Column;

/* Updates and deletes match the first column, which is the struct's first field. */
typedef struct {
    const char *id;   /* unique: several of these may describe parts of one table */
    const char *name; /* in SQL */
    size_t record_size;
    const Column *columns;
} Table;

typedef enum { ROW_PUT, ROW_UPDATE, ROW_DELETE } RowChange;

/* For ROW_DELETE, `record` need hold only the first field. */
void table_write(Database *database, const Table *table, RowChange change, const void *record);

/* An stb_ds array of records, whose text is in `arena`. `clause` follows "FROM table", and has one
 * "?" for `key` unless that is NULL. */
void *table_read(Database *database, const Table *table, const char *clause, const char *key,
                 Arena *arena);

/* Points the record's text at copies in `arena`. */
void table_copy_text(const Table *table, void *record, Arena *arena);

#endif
