/* batch.h - changes of rows that go to disk together, in order. A zeroed batch is empty. */
#ifndef FRAY_STORE_BATCH_H
#define FRAY_STORE_BATCH_H

#include "table.h"

typedef struct {
    const Table *table;
    RowChange change;
    const void *record;
} Write;

typedef struct {
    Arena arena;
    Write *writes;
} Batch;

/* These copy what they are given. */
void batch_put(Batch *batch, const Table *table, const void *record);
void batch_update(Batch *batch, const Table *table, const void *record);
void batch_delete_named(Batch *batch, const Table *table, const char *key);
void batch_delete_numbered(Batch *batch, const Table *table, int64_t key);

/* One transaction. */
void batch_commit(const Batch *batch, Database *database);

void batch_free(Batch *batch);

#endif
