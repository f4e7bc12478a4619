#include <stdlib.h>
#include <time.h>

#include "fray/base/memory.h"
#include "fray/store/moderation.h"
#include "state.h"

/* clang-format off */
static TABLE(AUDIT, "audit", AuditEntry,
    COLUMN(AuditEntry, "time", INT64, time),
    COLUMN(AuditEntry, "actor", TEXT, actor),
    COLUMN(AuditEntry, "command", TEXT, command),
    COLUMN(AuditEntry, "outcome", TEXT, outcome));
/* clang-format on */

void store_audit(Store *store, const char *actor, const char *command, const char *outcome)
{
    batch_put(&store->pending, &AUDIT, &(AuditEntry){time(NULL), actor, command, outcome});
    saving_note_pending(store, NULL);
}

typedef struct {
    Reading reading;
    int32_t limit;
    AuditRead *read;
    void *context;
    AuditEntry *entries;
} Inquiry;

static void read_entries(Reading *reading, Database *database)
{
    Inquiry *inquiry = CONTAINER_OF(reading, Inquiry, reading);
    char *clause = string_format(
        "WHERE rowid IN (SELECT rowid FROM audit ORDER BY rowid DESC LIMIT %d) ORDER BY rowid",
        inquiry->limit);
    inquiry->entries = table_read(database, &AUDIT, clause, NULL, &reading->arena);
    free(clause);
}

static void report_entries(Reading *reading)
{
    Inquiry *inquiry = CONTAINER_OF(reading, Inquiry, reading);
    inquiry->read(inquiry->context, inquiry->entries, arrlenu(inquiry->entries), reading->error);
    arrfree(inquiry->entries);
}

void store_read_audit(Store *store, int32_t limit, AuditRead *read, void *context)
{
    Inquiry *inquiry = memory_zeroed(sizeof *inquiry);
    *inquiry =
        (Inquiry){.reading = {.store = store, .read = read_entries, .report = report_entries},
                  .limit = limit,
                  .read = read,
                  .context = context};
    store_save(store, NULL, reading_start, inquiry);
}
