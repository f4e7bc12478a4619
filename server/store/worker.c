#include "fray/store/worker.h"

#include <stdlib.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"

struct Worker {
    uv_thread_t thread;
    uv_async_t wake_loop;
    size_t unfinished; /* the game thread's own */

    uv_mutex_t mutex; /* guards the rest */
    uv_cond_t has_waiting, has_run;
    Job *waiting, *run;
    bool stopping;
};

static Job *pop(Job **list)
{
    Job *job = *list;
    if (job)
        DL_DELETE(*list, job);
    return job;
}

static void work(void *context)
{
    Worker *worker = context;
    uv_mutex_lock(&worker->mutex);
    while (!worker->stopping) {
        Job *job = pop(&worker->waiting);
        if (!job) {
            uv_cond_wait(&worker->has_waiting, &worker->mutex);
            continue;
        }
        uv_mutex_unlock(&worker->mutex);
        job->run(job);
        uv_mutex_lock(&worker->mutex);
        DL_APPEND(worker->run, job);
        uv_cond_signal(&worker->has_run);
        /* Or the game thread would wake only to wait for the mutex. */
        uv_mutex_unlock(&worker->mutex);
        uv_async_send(&worker->wake_loop);
        uv_mutex_lock(&worker->mutex);
    }
    uv_mutex_unlock(&worker->mutex);
}

static bool finish_one(Worker *worker, bool wait)
{
    uv_mutex_lock(&worker->mutex);
    while (wait && !worker->run)
        uv_cond_wait(&worker->has_run, &worker->mutex);
    Job *job = pop(&worker->run);
    uv_mutex_unlock(&worker->mutex);
    if (!job)
        return false;
    worker->unfinished--;
    job->finish(job);
    return true;
}

static void on_wake(uv_async_t *handle)
{
    Worker *worker = handle->data;
    /* Jobs that these post wait for another turn of the loop, however quickly they run. */
    size_t most = worker->unfinished;
    while (most && finish_one(worker, false))
        most--;
}

Worker *worker_start(uv_loop_t *loop)
{
    Worker *worker = memory_zeroed(sizeof *worker);
    worker->wake_loop.data = worker;
    if (uv_async_init(loop, &worker->wake_loop, on_wake) || uv_mutex_init(&worker->mutex) ||
        uv_cond_init(&worker->has_waiting) || uv_cond_init(&worker->has_run) ||
        uv_thread_create(&worker->thread, work, worker))
        abort();
    return worker;
}

void worker_post(Worker *worker, Job *job)
{
    worker->unfinished++;
    uv_mutex_lock(&worker->mutex);
    DL_APPEND(worker->waiting, job);
    uv_mutex_unlock(&worker->mutex);
    uv_cond_signal(&worker->has_waiting);
}

bool worker_drain(Worker *worker)
{
    bool had_jobs = worker->unfinished > 0;
    while (worker->unfinished)
        finish_one(worker, true);
    return had_jobs;
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

void worker_stop(Worker *worker)
{
    worker_drain(worker);
    uv_mutex_lock(&worker->mutex);
    worker->stopping = true;
    uv_mutex_unlock(&worker->mutex);
    uv_cond_signal(&worker->has_waiting);
    uv_thread_join(&worker->thread);
    uv_cond_destroy(&worker->has_waiting);
    uv_cond_destroy(&worker->has_run);
    uv_mutex_destroy(&worker->mutex);
    uv_close((uv_handle_t *)&worker->wake_loop, on_closed);
}
