/* run.c - shares a study's fights out among threads, in batches. */
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "fray/base/memory.h"
#include "ring.h"

enum { MAX_BATCH = 2000, BATCHES_PER_THREAD = 100 };

typedef struct {
    Study *study;
    const ContentSource *source;
    int64_t batch_size;

    pthread_mutex_t lock; /* over these and the trials' outcomes */
    size_t trial;
    int64_t next_fight, fights_done;
    Buffer *fault; /* the first that any thread has met, which stops them all */
} Job;

typedef struct {
    size_t trial;
    int64_t first, count;
    Outcome outcome;
} Batch;

static void outcome_add(Outcome *sum, const Outcome *part)
{
    sum->fights += part->fights;
    sum->draws += part->draws;
    sum->swings += part->swings;
    sum->rounds += part->rounds;
    for (int side = 0; side < SIDE_COUNT; side++) {
        sum->wins[side] += part->wins[side];
        sum->hp[side] += part->hp[side];
        sum->hp_left[side] += part->hp_left[side];
        sum->damage_given[side] += part->damage_given[side];
    }
    for (size_t i = 0; i < COUNT_OF(sum->lengths); i++)
        sum->lengths[i] += part->lengths[i];
}

/* Hands in the batch and makes it the next one, which is empty at the end. Returns the progress. */
static int64_t exchange(Job *job, Batch *batch, const Buffer *fault)
{
    const Study *study = job->study;
    pthread_mutex_lock(&job->lock);
    outcome_add(&study->trials[batch->trial].outcome, &batch->outcome);
    int64_t done = job->fights_done += batch->count;
    if (!job->fault->length)
        buffer_add(job->fault, fault->data, fault->length);
    if (job->next_fight == study->request.fights && job->trial + 1 < arrlenu(study->trials)) {
        job->trial++;
        job->next_fight = 0;
    }
    int64_t left = job->fault->length ? 0 : study->request.fights - job->next_fight;
    *batch = (Batch){.trial = job->trial,
                     .first = job->next_fight,
                     .count = left < job->batch_size ? left : job->batch_size};
    job->next_fight += batch->count;
    pthread_mutex_unlock(&job->lock);
    return done;
}

static int64_t total_fights(const Study *study)
{
    return study->request.fights * arrlen(study->trials);
}

static void run_batches(Job *job, Ring *ring, const Lineup *lineups, const Buffer *fault,
                        ProgressCallback *progress)
{
    Batch batch = {0};
    do {
        int64_t done = exchange(job, &batch, fault);
        if (progress)
            progress(done, total_fights(job->study));
        if (ring->lineup != &lineups[batch.trial])
            ring_clear(ring);
        ring->lineup = &lineups[batch.trial];
        for (int64_t i = 0; i < batch.count && !fault->length; i++)
            ring_fight(ring, batch.first + i, &batch.outcome);
    } while (batch.count);
    ring_clear(ring);
}

/* If the files have changed since the study was planned, the work is left to the first thread. */
static void take_part(Job *job, Content *content, ProgressCallback *progress)
{
    const Study *study = job->study;
    Ring ring = {.content = content, .seed = (uint64_t)study->request.seed};
    Lineup *lineups = memory_zeroed(arrlenu(study->trials) * sizeof *lineups);
    Buffer problem = {0};
    bool ready = venue_prepare(&ring.venue, content, &study->request, &problem);
    for (size_t i = 0; ready && i < arrlenu(study->trials); i++)
        ready = lineup_resolve(&lineups[i], content, study, &study->trials[i], &problem);
    if (ready) {
        content_catch_fault(content, &problem);
        run_batches(job, &ring, lineups, &problem, progress);
        content_catch_fault(content, NULL);
    }
    for (size_t i = 0; i < arrlenu(study->trials); i++)
        lineup_free(&lineups[i]);
    free(lineups);
    buffer_free(&problem);
}

static void *help_out(void *context)
{
    Job *job = context;
    LoadReport report = {0};
    Content *content = content_load(job->source, &report);
    if (content)
        take_part(job, content, NULL);
    content_free(content);
    load_report_free(&report);
    return NULL;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool study_run(Study *study, Content *content, const ContentSource *source,
               ProgressCallback *progress, Buffer *fault)
{
    double began = seconds_now();
    int64_t threads = study->request.threads;
    int64_t share = total_fights(study) / (threads * BATCHES_PER_THREAD) + 1;
    Job job = {.study = study,
               .source = source,
               .batch_size = share < MAX_BATCH ? share : MAX_BATCH,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .fault = fault};

    pthread_t *helpers = NULL;
    for (int64_t i = 1; i < threads && i < total_fights(study); i++) {
        pthread_t helper;
        if (pthread_create(&helper, NULL, help_out, &job) == 0)
            arrput(helpers, helper);
    }
    take_part(&job, content, progress);
    ARRAY_EACH(helper, helpers)
        pthread_join(*helper, NULL);
    arrfree(helpers);
    study->seconds = seconds_now() - began;
    return !fault->length;
}
