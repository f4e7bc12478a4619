/* worker.h - a thread for slow jobs, such as the disk's, so that the game thread need not wait. */
#ifndef FRAY_STORE_WORKER_H
#define FRAY_STORE_WORKER_H

#include <stdbool.h>
#include <uv.h>

typedef struct Worker Worker;

/* Lives inside a larger struct, which belongs to the worker until `finish` is called. */
typedef struct Job {
    void (*run)(struct Job *job);    /* on the worker's thread */
    void (*finish)(struct Job *job); /* afterwards, from the event loop */
    struct Job *prev, *next;
} Job;

Worker *worker_start(uv_loop_t *loop);

/* Jobs run and finish in the order posted. */
void worker_post(Worker *worker, Job *job);

/* Waits for every job and finishes it, and those that it posts. False if there were none. */
bool worker_drain(Worker *worker);

/* Drains it first. The loop must run once more afterwards. */
void worker_stop(Worker *worker);

#endif
