/* playback.h - plays a recording to one player, by the world's clock. */
#ifndef FRAY_RECORD_PLAYBACK_H
#define FRAY_RECORD_PLAYBACK_H

#include "fray/view/view.h"
#include "fray/world/world.h"

/* As percentages. */
enum { SLOWEST_PLAYBACK = 25, FASTEST_PLAYBACK = 10000 };

typedef struct Playback Playback;

typedef struct {
    World *world;
    View *const *view; /* a reload replaces it */
    Screen *screen;
    const Living *viewer;
    Playback **holder; /* is set to the playback, and to NULL once that has ended */
} Viewing;

/* Takes the bytes, and stops any playback that the holder has. It says so if they are unreadable.
 */
void playback_start(const Viewing *viewing, Buffer *bytes, bool paused);

/* In silence. NULL is allowed. */
void playback_stop(Playback *playback);

void playback_pause(Playback *playback);
void playback_set_speed(Playback *playback, int32_t percent);

/* Each of the rest may come to the end, and so free the playback. */

void playback_resume(Playback *playback);

/* These two pause after showing one more event, or the rest of a round. */
void playback_step(Playback *playback);
void playback_step_round(Playback *playback);

/* Goes back or forward to the start of a round. Past the last one is the ending. */
void playback_seek(Playback *playback, int32_t round);

#endif
