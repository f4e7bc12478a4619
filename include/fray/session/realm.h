/* realm.h - a world that runs in real time, with what shows it and what stores it.
 *
 * Whatever the event loop calls, and that touches the world, goes between realm_advance() and
 * realm_settle(). The world's own timers need neither. */
#ifndef FRAY_SESSION_REALM_H
#define FRAY_SESSION_REALM_H

#include <uv.h>

#include "fray/record/recorder.h"
#include "fray/session/histogram.h"
#include "fray/session/passwords.h"
#include "fray/store/store.h"
#include "fray/view/view.h"

typedef struct {
    uv_loop_t *loop;
    World *world;
    View *view;   /* a reload replaces it, so keep no copy */
    Store *store; /* NULL once it is closing */
    Recorder *recorder;
    Passwords *passwords;

    uv_timer_t alarm;
    Time alarm_due;
    Time epoch; /* the loop's time less the world's */
    bool paused;
    Histogram loop_lag, command_time;
} Realm;

/* `loop`, `world` and `store` are set. */
void realm_start_clock(Realm *realm);

/* Game time stands still in between. */
void realm_pause_clock(Realm *realm);
void realm_resume_clock(Realm *realm);

/* The loop must run once more before the realm is freed. */
void realm_stop_clock(Realm *realm);

/* Brings the world's clock up to now. It stops short of any timer, which is the alarm's to fire, so
 * the caller's pointers stay good. */
void realm_advance(Realm *realm);

/* Ends the step, lets the store see it, and sets the alarm for the world's next timer. After a
 * stall, game time slips, so no fight has a burst of rounds. */
void realm_settle(Realm *realm);

/* Only the last of those, for one who has done no more than start a timer. */
void realm_set_alarm(Realm *realm);

#endif
