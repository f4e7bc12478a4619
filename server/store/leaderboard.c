#include "fray/store/leaderboard.h"

#include <stdlib.h>

#include "fray/base/memory.h"
#include "state.h"

/* Each is a column of the characters table. */
const char *const LEADERBOARD_MEASURES[] = {"exp",          "level",        "gold", "kills",
                                            "damage_given", "damage_taken", NULL};

typedef struct {
    Reading reading;
    const char *measure;
    int32_t limit;
    LeadersRead *read;
    void *context;
    Leader *leaders;
} Ranking;

static void read_leaders(Reading *reading, Database *database)
{
    Ranking *ranking = CONTAINER_OF(reading, Ranking, reading);
    const Column columns[] = {COLUMN(Leader, "name", TEXT, name),
                              COLUMN(Leader, "class", TEXT, class_id),
                              COLUMN(Leader, "level", INT32, level),
                              COLUMN(Leader, ranking->measure, INT64, score),
                              {0}};
    const Table table = {"LEADERS", "characters", sizeof(Leader), columns};
    char *clause = string_format("ORDER BY %s DESC, exp DESC, name LIMIT %d", ranking->measure,
                                 ranking->limit);
    ranking->leaders = table_read(database, &table, clause, NULL, &reading->arena);
    free(clause);
}

static void report_leaders(Reading *reading)
{
    Ranking *ranking = CONTAINER_OF(reading, Ranking, reading);
    ranking->read(ranking->context, ranking->leaders, arrlenu(ranking->leaders), reading->error);
    arrfree(ranking->leaders);
}

void store_read_leaders(Store *store, int measure, int32_t limit, LeadersRead *read, void *context)
{
    Ranking *ranking = memory_zeroed(sizeof *ranking);
    *ranking =
        (Ranking){.reading = {.store = store, .read = read_leaders, .report = report_leaders},
                  .measure = LEADERBOARD_MEASURES[measure],
                  .limit = limit,
                  .read = read,
                  .context = context};
    store_save_all(store, reading_start, ranking);
}
