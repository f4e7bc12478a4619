/* requests.c - has the worker list, read and export recordings. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/record/reading.h"
#include "state.h"

typedef struct {
    Job job;
    Recorder *recorder;
    void *context;
    Query query; /* it owns the name */
    Summary *summaries;
    RecorderList *done;
} Listing;

typedef struct {
    Job job;
    Recorder *recorder;
    void *context;
    int64_t number;
    bool found;
    Buffer answer;
    RecorderAnswer *done;
} Lookup;

static void ask(Recorder *recorder, Job *job)
{
    recorder_post(recorder);
    worker_post(recorder->worker, job);
}

static void list(Job *job)
{
    Listing *listing = CONTAINER_OF(job, Listing, job);
    listing->summaries = archive_list(listing->recorder->archive, &listing->query);
}

static void on_listed(Job *job)
{
    Listing *listing = CONTAINER_OF(job, Listing, job);
    listing->done(listing->context, listing->summaries);
    summaries_free(listing->summaries);
    free((char *)listing->query.player);
    free(listing);
}

void recorder_list(Recorder *recorder, const Query *query, RecorderList *done, void *context)
{
    Listing *listing = memory_zeroed(sizeof *listing);
    *listing = (Listing){.job = {.run = list, .finish = on_listed},
                         .recorder = recorder,
                         .context = context,
                         .query = *query,
                         .done = done};
    if (query->player)
        listing->query.player = string_copy(query->player);
    ask(recorder, &listing->job);
}

static void fetch(Job *job)
{
    Lookup *lookup = CONTAINER_OF(job, Lookup, job);
    lookup->found = archive_read(lookup->recorder->archive, lookup->number, &lookup->answer);
}

static void export(Job *job)
{
    Lookup *lookup = CONTAINER_OF(job, Lookup, job);
    Buffer bytes = {0};
    Reading reading;
    archive_read(lookup->recorder->archive, lookup->number, &bytes);
    lookup->found = reading_open(&reading, bytes.data, bytes.length, &lookup->answer);
    if (lookup->found)
        reading_as_json(&reading, lookup->recorder->view, &lookup->answer);
    reading_close(&reading);
    buffer_free(&bytes);
}

static void on_looked_up(Job *job)
{
    Lookup *lookup = CONTAINER_OF(job, Lookup, job);
    lookup->done(lookup->context, lookup->found ? &lookup->answer : NULL);
    buffer_free(&lookup->answer);
    free(lookup);
}

static void look_up(Recorder *recorder, void (*run)(Job *job), int64_t number, RecorderAnswer *done,
                    void *context)
{
    Lookup *lookup = memory_zeroed(sizeof *lookup);
    *lookup = (Lookup){.job = {.run = run, .finish = on_looked_up},
                       .recorder = recorder,
                       .context = context,
                       .number = number,
                       .done = done};
    ask(recorder, &lookup->job);
}

void recorder_fetch(Recorder *recorder, int64_t number, RecorderAnswer *done, void *context)
{
    look_up(recorder, fetch, number, done, context);
}

void recorder_export(Recorder *recorder, int64_t number, RecorderAnswer *done, void *context)
{
    look_up(recorder, export, number, done, context);
}
