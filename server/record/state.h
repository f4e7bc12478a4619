/* state.h - the recorder, as its two files share it. */
#ifndef FRAY_RECORD_STATE_H
#define FRAY_RECORD_STATE_H

#include "fray/record/recorder.h"
#include "fray/store/worker.h"
#include "fray/view/view.h"

typedef struct Reel Reel;

struct Recorder {
    World *world;
    Retention retention;
    Worker *worker;

    Reel *reels;   /* a list of all that are being recorded */
    Reel *unsaved; /* a list of those with bytes pending, the longest waiting first */
    Buffer outbox; /* each Part and its bytes, on their way to the worker */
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
