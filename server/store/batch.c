#include "batch.h"

#include <string.h>

#include "fray/base/collections.h"

static void *add(Batch *batch, const Table *table, RowChange change, const void *record,
                 size_t size)
{
    void *copy = memcpy(arena_zeroed(&batch->arena, size), record, size);
    arrput(batch->writes, ((Write){table, change, copy}));
    return copy;
}

void batch_put(Batch *batch, const Table *table, const void *record)
{
    table_copy_text(table, add(batch, table, ROW_PUT, record, table->record_size), &batch->arena);
}

void batch_update(Batch *batch, const Table *table, const void *record)
{
    void *copy = add(batch, table, ROW_UPDATE, record, table->record_size);
    table_copy_text(table, copy, &batch->arena);
}

void batch_delete_named(Batch *batch, const Table *table, const char *key)
{
    const char *copy = arena_copy(&batch->arena, key);
    add(batch, table, ROW_DELETE, &copy, sizeof copy);
}

void batch_delete_numbered(Batch *batch, const Table *table, int64_t key)
{
    add(batch, table, ROW_DELETE, &key, sizeof key);
}

void batch_commit(const Batch *batch, Database *database)
{
    database_execute(database, "BEGIN IMMEDIATE");
    ARRAY_EACH(write, batch->writes)
        table_write(database, write->table, write->change, write->record);
    database_execute(database, "COMMIT");
}

void batch_free(Batch *batch)
{
    arena_free(&batch->arena);
    arrfree(batch->writes);
}
