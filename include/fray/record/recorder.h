/* recorder.h - records each fight that has a player in it, and fetches recordings back.
 *
 * Call it on the game thread. Only opening and ending wait for the disk. Each callback runs
 * exactly once, from the event loop or from winding up, and never from within the call that asked
 * for it. What a callback is given is freed when it returns. */
#ifndef FRAY_RECORD_RECORDER_H
#define FRAY_RECORD_RECORDER_H

#include <uv.h>

#include "fray/record/archive.h"
#include "fray/world/event.h"

typedef struct Recorder Recorder;

/* Keeps recordings under the data folder, and moves the world's fight numbers past any there. */
Recorder *recorder_open(uv_loop_t *loop, World *world, const char *data_folder,
                        Retention retention);

/* Ends the recordings of running fights, and waits until all is written. */
void recorder_wind_up(Recorder *recorder);

/* Winds up first. The world must still exist, and the loop must run once more afterwards. NULL is
 * allowed. */
void recorder_close(Recorder *recorder);

/* Give it every event. */
void recorder_hear(Recorder *recorder, const Event *event);

/* Finished fights, the latest first, as an stb_ds array. */
typedef void RecorderList(void *context, const Summary *summaries);
void recorder_list(Recorder *recorder, const Query *query, RecorderList *done, void *context);

/* `answer` is NULL if there is no such recording, or if its fight is still going on. The callback
 * may take the bytes by leaving the buffer zeroed. */
typedef void RecorderAnswer(void *context, Buffer *answer);

/* The file as it is. */
void recorder_fetch(Recorder *recorder, int64_t number, RecorderAnswer *done, void *context);

/* The JSON of `fray replay --json NUMBER`, made off the game thread. docs/replays.md describes it.
 * For the JSON of a list, give summaries_as_json() what recorder_list() finds. */
void recorder_export(Recorder *recorder, int64_t number, RecorderAnswer *done, void *context);

#endif
