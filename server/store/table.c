#include "table.h"

#include "fray/base/buffer.h"
#include "fray/base/collections.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"

static void add_column_names(Buffer *sql, const Table *table)
{
    for (const Column *column = table->columns; column->name; column++)
        buffer_format(sql, "%s%s", column == table->columns ? "" : ", ", column->name);
}

static void add_parameters(Buffer *sql, const Table *table)
{
    for (int i = 0; table->columns[i].name; i++)
        buffer_format(sql, "%s?%d", i ? ", " : "", i + 1);
}

static void compose_write(Buffer *sql, const Table *table, RowChange change)
{
    if (change == ROW_DELETE) {
        buffer_format(sql, "DELETE FROM %s", table->name);
    } else {
        buffer_format(sql, change == ROW_PUT ? "REPLACE INTO %s (" : "UPDATE %s SET (",
                      table->name);
        add_column_names(sql, table);
        buffer_add_text(sql, change == ROW_PUT ? ") VALUES (" : ") = (");
        add_parameters(sql, table);
        buffer_add_text(sql, ")");
    }
    if (change != ROW_PUT)
        buffer_format(sql, " WHERE %s = ?1", table->columns[0].name);
}

static sqlite3_stmt *prepare_write(Database *database, const Table *table, RowChange change)
{
    char key[64] = {(char)('0' + change)};
    strncpy(key + 1, table->id, sizeof key - 2);
    sqlite3_stmt *statement = name_map_get(&database->statements, key);
    if (statement)
        return statement;
    Buffer sql = {0};
    compose_write(&sql, table, change);
    statement = database_prepare(database, key, buffer_text(&sql));
    buffer_free(&sql);
    return statement;
}

static void bind_field(sqlite3_stmt *statement, int index, const Column *column, const void *field)
{
    switch (column->type) {
    case COLUMN_BOOL:
        sqlite3_bind_int(statement, index, *(const bool *)field);
        break;
    case COLUMN_INT32:
        sqlite3_bind_int(statement, index, *(const int32_t *)field);
        break;
    case COLUMN_INT64:
        sqlite3_bind_int64(statement, index, *(const int64_t *)field);
        break;
    case COLUMN_TEXT:
    case COLUMN_OPTIONAL_TEXT:
        sqlite3_bind_text(statement, index, *(const char *const *)field, -1, SQLITE_STATIC);
        break;
    case COLUMN_WORD:
        sqlite3_bind_text(statement, index, column->words[*(const unsigned *)field], -1,
                          SQLITE_STATIC);
        break;
    }
}

void table_write(Database *database, const Table *table, RowChange change, const void *record)
{
    sqlite3_stmt *statement = database->error ? NULL : prepare_write(database, table, change);
    if (!statement)
        return;
    int count = sqlite3_bind_parameter_count(statement);
    for (int i = 0; i < count; i++) {
        const Column *column = &table->columns[i];
        bind_field(statement, i + 1, column, (const char *)record + column->offset);
    }
    database_step(database, statement);
}

static const char *text_at(sqlite3_stmt *row, int index)
{
    const char *text = (const char *)sqlite3_column_text(row, index);
    return text ? text : "";
}

/* sqlite3_column_int() would keep only the low 32 bits. */
static int32_t int32_at(sqlite3_stmt *row, int index)
{
    int64_t number = sqlite3_column_int64(row, index);
    return number < INT32_MIN ? INT32_MIN : number > INT32_MAX ? INT32_MAX : (int32_t)number;
}

static void read_field(sqlite3_stmt *row, int index, const Column *column, void *field,
                       Arena *arena)
{
    switch (column->type) {
    case COLUMN_BOOL:
        *(bool *)field = sqlite3_column_int64(row, index) != 0;
        break;
    case COLUMN_INT32:
        *(int32_t *)field = int32_at(row, index);
        break;
    case COLUMN_INT64:
        *(int64_t *)field = sqlite3_column_int64(row, index);
        break;
    case COLUMN_TEXT:
    case COLUMN_OPTIONAL_TEXT:
        if (column->type == COLUMN_TEXT || sqlite3_column_type(row, index) != SQLITE_NULL)
            *(const char **)field = arena_copy(arena, text_at(row, index));
        break;
    case COLUMN_WORD:
        *(unsigned *)field = (unsigned)max32(0, text_index_of(text_at(row, index), column->words));
        break;
    }
}

void *table_read(Database *database, const Table *table, const char *clause, const char *key,
                 Arena *arena)
{
    Buffer sql = {0};
    buffer_add_text(&sql, "SELECT ");
    add_column_names(&sql, table);
    buffer_format(&sql, " FROM %s %s", table->name, clause);
    sqlite3_stmt *statement = database_prepare(database, buffer_text(&sql), buffer_text(&sql));
    buffer_free(&sql);
    if (statement && key)
        sqlite3_bind_text(statement, 1, key, -1, SQLITE_STATIC);

    char *records = NULL;
    while (database_step(database, statement)) {
        records = stbds_arrgrowf(records, table->record_size, 1, 0);
        char *record = records + table->record_size * stbds_header(records)->length++;
        memset(record, 0, table->record_size);
        for (int i = 0; table->columns[i].name; i++)
            read_field(statement, i, &table->columns[i], record + table->columns[i].offset, arena);
    }
    return records;
}

void table_copy_text(const Table *table, void *record, Arena *arena)
{
    for (const Column *column = table->columns; column->name; column++) {
        if (column->type != COLUMN_TEXT && column->type != COLUMN_OPTIONAL_TEXT)
            continue;
        const char **text = (void *)((char *)record + column->offset);
        if (*text)
            *text = arena_copy(arena, *text);
    }
}
