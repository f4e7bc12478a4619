/* When things are written. Every batch holds all the moves made before it, so the database is
 * always a state in which each item and coin has one place. */
#include <limits.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/log/log.h"
#include "state.h"

enum {
    MOVE_DELAY_MS = 250,      /* lets the moves of a busy game share a commit */
    BACKLOG_DELAY_MS = 20000, /* leaves time to finish a sweep within 30 s */
    SWEEP_SLICE = 256,        /* players a batch, which bounds the game thread's pause */
    RETRY_DELAY_MS = 1000
};

static void on_timer(uv_timer_t *timer);

static void write_within(Store *store, uint64_t delay)
{
    uint64_t due = uv_now(store->loop) + delay;
    if (store->commit.running || store->timer_due <= due)
        return;
    store->timer_due = due;
    uv_timer_start(&store->timer, on_timer, delay, 0);
}

static int64_t rank_of(const char *name)
{
    int64_t rank = 0;
    for (size_t i = 0; i < sizeof rank; i++, name += *name != '\0')
        rank = rank << CHAR_BIT | (*name & SCHAR_MAX);
    return rank;
}

static void collect_backlog(Store *store)
{
    Changes *changes = &store->world->changes;
    if (!store->backlog)
        store->backlog_due = uv_now(store->loop) + BACKLOG_DELAY_MS;
    ARRAY_EACH(id, changes->players) {
        const Living *player = living_find(store->world, *id);
        if (player)
            arrput(store->backlog, ((BacklogEntry){*id, rank_of(player->name)}));
    }
    ARRAY_CLEAR(changes->players);
}

static int last_name_first(const void *a, const void *b)
{
    return compare64(((const BacklogEntry *)b)->rank, ((const BacklogEntry *)a)->rank);
}

/* A sweep goes by name, as the table does, so that a batch writes a few pages and not one for each
 * player. */
static void begin_sweep(Store *store)
{
    store->sweep = store->backlog;
    store->backlog = NULL;
    store->sweeps_begun++;
    qsort(store->sweep, arrlenu(store->sweep), sizeof *store->sweep, last_name_first);
}

static void capture_slice(Store *store)
{
    if (!store->sweep && store->backlog && store->backlog_due <= uv_now(store->loop))
        begin_sweep(store);
    for (int captured = 0; captured < SWEEP_SLICE && arrlen(store->sweep);) {
        Living *player = living_find(store->world, arrpop(store->sweep).player);
        if (player && player->player->changed) {
            capture_character(store, player);
            captured++;
        }
    }
    if (!arrlen(store->sweep))
        arrfree(store->sweep);
}

/* Moves to the commit those waiters whose changes have all been captured. */
static void board_waiters(Store *store, uint64_t sweeps_captured)
{
    Waiter *waiters = store->waiters;
    store->waiters = NULL;
    ARRAY_EACH(waiter, waiters) {
        if (waiter->sweeps <= sweeps_captured)
            arrput(store->commit.waiters, *waiter);
        else
            arrput(store->waiters, *waiter);
    }
    arrfree(waiters);
}

static void post_commit(Store *store)
{
    uv_timer_stop(&store->timer);
    store->timer_due = UINT64_MAX;
    store->commit.running = true;
    worker_post(store->writer, &store->commit.job);
}

static void post_pending(Store *store)
{
    store->commit.batch = store->pending;
    store->pending = (Batch){0};
    store->commit.number++;
    board_waiters(store, store->sweeps_begun - (store->sweep != NULL));
    post_commit(store);
}

static void write_next(Store *store)
{
    if (store->commit.batch.writes) {
        post_commit(store);
        return;
    }
    collect_backlog(store);
    capture_moves(store);
    capture_slice(store);
    if (counters_are_due(store))
        counters_reserve(store);
    post_pending(store);
}

static void on_timer(uv_timer_t *timer)
{
    write_next(timer->data);
}

void store_tick(Store *store)
{
    const Changes *changes = &store->world->changes;
    if (arrlen(changes->players))
        collect_backlog(store);
    if (store->commit.running)
        return;
    if (store->waiters || (!store->error && (store->sweep || counters_are_due(store)))) {
        write_within(store, 0);
    } else if (store->error) {
        write_within(store, RETRY_DELAY_MS);
    } else if (changes->urgent || store->pending.writes) {
        write_within(store, MOVE_DELAY_MS);
    } else if (store->backlog) {
        uint64_t due = store->backlog_due;
        uint64_t now = uv_now(store->loop);
        write_within(store, due > now ? due - now : 0);
    }
}

static void run_commit(Job *job)
{
    Store *store = CONTAINER_OF(job, Store, commit.job);
    Commit *commit = &store->commit;
    uint64_t started = uv_hrtime();
    if (commit->batch.writes)
        batch_commit(&commit->batch, &store->database);
    commit->error = database_take_error(&store->database);
    commit->duration_us = (int64_t)(uv_hrtime() - started) / 1000;
}

static void forget_if_written(void *context, const char *name, void *batch_number)
{
    Store *store = context;
    if ((uintptr_t)batch_number <= store->commit.number)
        name_map_remove(&store->unwritten, name);
}

static void note_success(Store *store)
{
    if (store->error)
        log_info("Saving works again.");
    if (store->commit.batch.writes) {
        store->commits++;
        store->last_commit_us = store->commit.duration_us;
    }
    batch_free(&store->commit.batch);
    name_map_each(&store->unwritten, forget_if_written, store);
}

static void note_failure(Store *store)
{
    if (!store->error)
        log_error("Cannot save to %s: %s. Play goes on, and saving is tried again every second.",
                  store->path, store->commit.error);
    store->failures++;
    board_waiters(store, UINT64_MAX);
}

static void finish_commit(Job *job)
{
    Store *store = CONTAINER_OF(job, Store, commit.job);
    Commit *commit = &store->commit;
    (commit->error ? note_failure : note_success)(store);
    free(store->error);
    store->error = commit->error;
    commit->running = false;

    Waiter *waiters = commit->waiters;
    commit->waiters = NULL;
    ARRAY_EACH(waiter, waiters)
        if (waiter->done)
            waiter->done(waiter->context, store->error);
    arrfree(waiters);
    store_tick(store);
}

void saving_start(Store *store)
{
    uv_timer_init(store->loop, &store->timer);
    store->timer.data = store;
    store->timer_due = UINT64_MAX;
    store->commit.job = (Job){.run = run_commit, .finish = finish_commit};
}

void saving_note_pending(Store *store, const char *name)
{
    if (name)
        name_map_put(&store->unwritten, name, (void *)(uintptr_t)(store->commit.number + 1));
    store_tick(store);
}

void store_save(Store *store, Living *player, StoreDone *done, void *context)
{
    if (player)
        living_touch_urgently(store->world, player);
    arrput(store->waiters, ((Waiter){done, context, 0}));
    store_tick(store);
}

void store_save_all(Store *store, StoreDone *done, void *context)
{
    collect_backlog(store);
    store->backlog_due = 0;
    uint64_t sweeps = store->sweeps_begun + (store->backlog != NULL);
    arrput(store->waiters, ((Waiter){done, context, sweeps}));
    store_tick(store);
}

/* Callbacks may ask for more, which is answered too. */
static void answer_everyone(Store *store)
{
    for (;;) {
        if (worker_drain(store->writer) || worker_drain(store->reader))
            continue;
        if (!store->waiters)
            return;
        write_next(store);
    }
}

static void capture_resident(void *store, const char *name, void *resident)
{
    capture_character(store, ((Resident *)resident)->body);
}

bool saving_finish(Store *store)
{
    answer_everyone(store);
    if (store->error) {
        post_commit(store);
        worker_drain(store->writer);
    }
    if (!store->error) {
        capture_moves(store);
        name_map_each(&store->residents, capture_resident, store);
        store_wind_up(store, true);
        counters_reserve(store);
        post_pending(store);
        worker_drain(store->writer);
    }
    bool saved = !store->error;
    if (!saved)
        log_error("The latest changes are lost: %s.", store->error);

    store->world->changes.tracked = false;
    batch_free(&store->commit.batch);
    batch_free(&store->pending);
    arrfree(store->backlog);
    arrfree(store->sweep);
    free(store->error);
    return saved;
}

StoreFigures store_figures(const Store *store)
{
    const Changes *changes = &store->world->changes;
    int64_t queued = arrlen(store->pending.writes) + arrlen(store->commit.batch.writes) +
                     arrlen(changes->items) + arrlen(changes->destroyed_items);
    ARRAY_EACH(player, store->world->players)
        queued += (*player)->player->changed;
    return (StoreFigures){queued, store->commits, store->failures, store->last_commit_us,
                          store->error};
}
