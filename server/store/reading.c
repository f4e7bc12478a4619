/* Long reads have a thread and a connection of their own, and see the last commit. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "state.h"

static void run(Job *job)
{
    Reading *reading = CONTAINER_OF(job, Reading, job);
    if (reading->error)
        return;
    Database database;
    database_open(&database, reading->store->path, SQLITE_OPEN_READONLY);
    reading->read(reading, &database);
    reading->error = database_take_error(&database);
    database_close(&database);
}

static void finish(Job *job)
{
    Reading *reading = CONTAINER_OF(job, Reading, job);
    reading->report(reading);
    arena_free(&reading->arena);
    free(reading->error);
    free(reading);
}

void reading_start(void *context, const char *error)
{
    Reading *reading = context;
    reading->job = (Job){.run = run, .finish = finish};
    if (error && reading->needs_save)
        reading->error = string_format("the game cannot be saved: %s", error);
    worker_post(reading->store->reader, &reading->job);
}
