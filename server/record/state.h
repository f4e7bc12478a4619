/* state.h - the recorder, as its two files share it. */
#ifndef FRAY_RECORD_STATE_H
#define FRAY_RECORD_STATE_H

#include "fray/record/recorder.h"
#include "fray/store/worker.h"
#include "fray/view/view.h"

typedef struct Reel Reel;

/* What is on its way to the worker. */
typedef struct {
    Buffer parts;  /* each Part and its bytes */
    Buffer pieces; /* for the journal, once the parts are written */
    bool renews_journal;
} Outbox;

struct Recorder {
    World *world;
    Retention retention;
    Worker *worker;

    Reel *reels; /* a list of all that are being recorded */
    Outbox outbox;
    size_t journal_bytes, journal_limit; /* at its limit the journal is begun afresh */
    size_t bytes_with_worker;
    uv_timer_t sweep_timer, post_timer, trim_timer;
    uint64_t posted_at; /* in the loop's time */
    int open_handles;

    /* Only the worker's thread uses these. */
    Archive *archive;
    Content grammar;
    View *view;
};

/* Sends what is in the outbox, so that a job posted next will find it on disk. */
void recorder_post(Recorder *recorder);

#endif
