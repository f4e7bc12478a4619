/* recorder.c - gathers events on the game thread, and hands them to the worker in batches. */
#include <stdlib.h>
#include <time.h>

#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/world/world.h"
#include "journal.h"
#include "state.h"
#include "take.h"

enum {
    /* A running fight keeps its bytes until it has a part, and its file is opened once for each.
     * A larger fight says more in a round, so its parts are larger. */
    SMALLEST_PART = 512,
    LARGEST_PART = 4096,
    PART_PER_MEMBER = 64,
    USUAL_EVENT = 64,

    /* Meanwhile they go to the journal this often, which bounds what a crash loses. */
    SWEEP_MS = 1000,

    /* The journal grows to this size, and this many times what it began with. */
    JOURNAL_SLACK = 1 << 20,
    JOURNAL_GROWTH = 4,

    POST_INTERVAL_MS = 50,
    TRIM_MS = 3600000,

    /* If the disk falls this far behind, recordings are cut rather than memory filled. */
    MAX_BACKLOG = 32 << 20,
};

/* The recording of one running fight. */
struct Reel {
    Take take;
    Fight *fight;
    int64_t bytes_saved;
    size_t journalled; /* of the pending bytes */
    bool finished;     /* the fight may go on, but nothing more is written */
    Reel *prev, *next;
};

typedef struct {
    Job job;
    Recorder *recorder;
    Outbox contents;
    bool journal_failed;
} Delivery;

static size_t size_of(const Outbox *outbox)
{
    return outbox->parts.length + outbox->pieces.length;
}

static void deliver(Job *job)
{
    Delivery *delivery = CONTAINER_OF(job, Delivery, job);
    const Outbox *contents = &delivery->contents;
    Archive *archive = delivery->recorder->archive;
    for (Bytes parts = buffer_bytes(&contents->parts); parts.length;) {
        Part part;
        memcpy(&part, parts.data, sizeof part);
        archive_add(archive, part, parts.data + sizeof part);
        bytes_skip(&parts, sizeof part + part.length);
    }
    if (contents->pieces.length || contents->renews_journal)
        delivery->journal_failed =
            !archive_journal(archive, contents->renews_journal, buffer_bytes(&contents->pieces));
    archive_trim(archive, delivery->recorder->retention);
}

static void on_delivered(Job *job)
{
    Delivery *delivery = CONTAINER_OF(job, Delivery, job);
    delivery->recorder->bytes_with_worker -= size_of(&delivery->contents);
    if (delivery->journal_failed)
        delivery->recorder->journal_limit = 0;
    buffer_free(&delivery->contents.parts);
    buffer_free(&delivery->contents.pieces);
    free(delivery);
}

static void post(Recorder *recorder)
{
    Delivery *delivery = memory_zeroed(sizeof *delivery);
    *delivery = (Delivery){.job = {.run = deliver, .finish = on_delivered},
                           .recorder = recorder,
                           .contents = recorder->outbox};
    recorder->bytes_with_worker += size_of(&recorder->outbox);
    recorder->outbox = (Outbox){0};
    recorder->posted_at = uv_now(recorder->post_timer.loop);
    worker_post(recorder->worker, &delivery->job);
}

void recorder_post(Recorder *recorder)
{
    if (size_of(&recorder->outbox) || recorder->outbox.renews_journal)
        post(recorder);
}

static void on_post_due(uv_timer_t *timer)
{
    recorder_post(timer->data);
}

static void on_trim_due(uv_timer_t *timer)
{
    post(timer->data);
}

/* For a fight that has just ended, which someone may want to see at once. */
static void post_soon(Recorder *recorder)
{
    if (uv_is_active((uv_handle_t *)&recorder->post_timer))
        return;
    uint64_t since = uv_now(recorder->post_timer.loop) - recorder->posted_at;
    uv_timer_start(&recorder->post_timer, on_post_due,
                   since < POST_INTERVAL_MS ? POST_INTERVAL_MS - since : 0, 0);
}

static bool disk_is_behind(const Recorder *recorder)
{
    return recorder->bytes_with_worker + size_of(&recorder->outbox) > MAX_BACKLOG;
}

/* A power of two, as a buffer's capacity is. */
static size_t part_capacity(const Fight *fight)
{
    size_t capacity = SMALLEST_PART;
    while (capacity < LARGEST_PART && capacity < arrlenu(fight->members) * PART_PER_MEMBER)
        capacity *= 2;
    return capacity;
}

/* Moves a reel's pending bytes to the outbox. */
static void save(Recorder *recorder, Reel *reel)
{
    Buffer *pending = &reel->take.pending;
    if (!reel->finished && disk_is_behind(recorder)) {
        take_end(&reel->take, ENDING_STOPPED);
        reel->finished = true;
        pending->length = 0; /* so it reads as cut */
    }
    Part part = {reel->fight->number, pending->length, !reel->bytes_saved, reel->finished};
    buffer_add(&recorder->outbox.parts, &part, sizeof part);
    buffer_add(&recorder->outbox.parts, pending->data, pending->length);
    reel->bytes_saved += (int64_t)pending->length;
    pending->length = reel->journalled = 0;
    if (reel->finished || pending->capacity > part_capacity(reel->fight))
        buffer_free(pending);
}

static void add_to_journal(Recorder *recorder, bool afresh)
{
    Buffer *pieces = &recorder->outbox.pieces;
    LIST_EACH(reel, recorder->reels) {
        const Buffer *pending = &reel->take.pending;
        size_t from = afresh ? 0 : reel->journalled;
        if (from < pending->length)
            journal_put(pieces, (Piece){reel->fight->number,
                                        reel->bytes_saved + (int64_t)from,
                                        {pending->data + from, pending->length - from}});
        reel->journalled = pending->length;
    }
    recorder->journal_bytes = (afresh ? 0 : recorder->journal_bytes) + pieces->length;
    if (afresh) {
        recorder->outbox.renews_journal = true;
        recorder->journal_limit =
            pieces->length ? JOURNAL_SLACK + JOURNAL_GROWTH * pieces->length : 0;
    }
}

static void on_sweep_due(uv_timer_t *timer)
{
    Recorder *recorder = timer->data;
    if (!disk_is_behind(recorder))
        add_to_journal(recorder, recorder->journal_bytes >= recorder->journal_limit);
    recorder_post(recorder);
}

/* For when every recording is finished. */
static void remove_journal(Recorder *recorder)
{
    if (recorder->journal_bytes)
        add_to_journal(recorder, true);
}

static void finish(Recorder *recorder, Reel *reel, Ending ending)
{
    if (reel->finished)
        return;
    take_end(&reel->take, ending);
    reel->finished = true;
    save(recorder, reel);
    post_soon(recorder);
}

static void discard(Recorder *recorder, Reel *reel)
{
    reel->fight->recording = NULL;
    DL_DELETE(recorder->reels, reel);
    free(reel);
    if (!recorder->reels)
        uv_timer_stop(&recorder->sweep_timer);
}

static bool brings_in_a_player(const Event *event)
{
    if (event->kind != EVENT_FIGHT_START && event->kind != EVENT_FIGHT_JOIN &&
        event->kind != EVENT_FIGHT_SPLIT)
        return false;
    ARRAY_EACH(member, event->fight->members)
        if ((*member)->player)
            return true;
    return false;
}

static Reel *begin(Recorder *recorder, Fight *fight)
{
    Reel *reel = fight->recording = memory_zeroed(sizeof *reel);
    reel->fight = fight;
    if (!recorder->reels)
        uv_timer_start(&recorder->sweep_timer, on_sweep_due, SWEEP_MS, SWEEP_MS);
    DL_APPEND(recorder->reels, reel);
    take_begin(&reel->take, recorder->world, fight, time(NULL));
    return reel;
}

/* No one fight may push most of the others out. */
static int64_t longest_recording(const Recorder *recorder)
{
    int64_t share = recorder->retention.bytes / 4;
    return share < MAX_RECORDING_BYTES ? share : MAX_RECORDING_BYTES;
}

static void add(Recorder *recorder, Reel *reel, const Event *event)
{
    take_add(&reel->take, recorder->world, event);
    if (reel->take.pending.length + USUAL_EVENT < part_capacity(event->fight) || event->fight->over)
        return;
    if (reel->bytes_saved >= longest_recording(recorder))
        finish(recorder, reel, ENDING_TOO_LONG);
    else
        save(recorder, reel);
}

void recorder_hear(Recorder *recorder, const Event *event)
{
    if (!event->fight || !event_is_recorded(event))
        return;
    Reel *reel = event->fight->recording;
    if (!reel && recorder->retention.bytes && brings_in_a_player(event))
        reel = begin(recorder, (Fight *)event->fight);
    if (!reel)
        return;
    if (!reel->finished)
        add(recorder, reel, event);
    if (event->kind == EVENT_FIGHT_END || event->kind == EVENT_FIGHT_MERGE) {
        finish(recorder, reel, event->kind == EVENT_FIGHT_END ? ENDING_OVER : ENDING_MERGED);
        discard(recorder, reel);
        if (!recorder->reels) {
            remove_journal(recorder);
            post_soon(recorder);
        }
    }
}

/* The worker's own copy, since a reload frees the world's. */
static void copy_small_word(void *context, const char *key, void *text)
{
    Content *grammar = context;
    if (strncmp(key, "word.", strlen("word.")) == 0)
        name_map_put(&grammar->wording, key, arena_copy(&grammar->arena, text));
}

static void open_timer(Recorder *recorder, uv_loop_t *loop, uv_timer_t *timer)
{
    uv_timer_init(loop, timer);
    timer->data = recorder;
    recorder->open_handles++;
}

Recorder *recorder_open(uv_loop_t *loop, World *world, const char *data_folder, Retention retention)
{
    Recorder *recorder = memory_zeroed(sizeof *recorder);
    recorder->world = world;
    recorder->retention = retention;
    recorder->archive = archive_open(data_folder);
    archive_recover(recorder->archive);
    name_map_each(&world->content->wording, copy_small_word, &recorder->grammar);
    recorder->view = view_create(&recorder->grammar);

    /* The database may have been restored from before these were made. */
    int64_t highest = archive_highest_number(recorder->archive);
    if (world->combat->next_fight_number <= highest)
        world->combat->next_fight_number = highest + 1;

    recorder->worker = worker_start(loop);
    open_timer(recorder, loop, &recorder->sweep_timer);
    open_timer(recorder, loop, &recorder->post_timer);
    open_timer(recorder, loop, &recorder->trim_timer);
    uv_timer_start(&recorder->trim_timer, on_trim_due, 0, TRIM_MS);
    return recorder;
}

void recorder_wind_up(Recorder *recorder)
{
    LIST_EACH(reel, recorder->reels)
        finish(recorder, reel, ENDING_STOPPED);
    remove_journal(recorder);
    recorder_post(recorder);
    worker_drain(recorder->worker);
}

static void on_closed(uv_handle_t *handle)
{
    Recorder *recorder = handle->data;
    if (--recorder->open_handles == 0)
        free(recorder);
}

void recorder_close(Recorder *recorder)
{
    if (!recorder)
        return;
    recorder_wind_up(recorder);
    worker_stop(recorder->worker);
    while (recorder->reels)
        discard(recorder, recorder->reels);
    archive_close(recorder->archive);
    view_destroy(recorder->view);
    name_map_clear(&recorder->grammar.wording);
    arena_free(&recorder->grammar.arena);
    uv_close((uv_handle_t *)&recorder->sweep_timer, on_closed);
    uv_close((uv_handle_t *)&recorder->post_timer, on_closed);
    uv_close((uv_handle_t *)&recorder->trim_timer, on_closed);
}
