/* timers.h - a queue of timers that reads no clock. Timers due together fire in the order in
 * which they were started. */
#ifndef FRAY_BASE_TIMERS_H
#define FRAY_BASE_TIMERS_H

#include <stdbool.h>
#include <stdint.h>

/* Milliseconds. */
typedef int64_t Time;

#define TIME_NEVER INT64_MAX

static inline Time seconds(int64_t count)
{
    return count * 1000;
}

/* Rounded up, so that a wait that is left is never told as 0. */
static inline int64_t whole_seconds(Time time)
{
    return (time + 999) / 1000;
}

typedef struct Timer Timer;

/* `context` comes from whoever runs the queue; CONTAINER_OF finds the timer's owner. */
typedef void TimerCallback(void *context, Timer *timer);

/* Lives inside its owner, which stops it before going away. A zeroed timer is stopped. */
struct Timer {
    Time due;
    uint64_t sequence;
    TimerCallback *fire;
    uint32_t position; /* in the heap, from 1; 0 when stopped */
};

typedef struct {
    Timer **heap;
    uint64_t started;
} Timers;

static inline bool timer_is_running(const Timer *timer)
{
    return timer->position != 0;
}

/* Moves the timer if it is already running. */
void timer_start(Timers *timers, Timer *timer, Time due, TimerCallback *fire);

/* The same, but it fires after the ordinary timers that are due with it. */
void timer_start_last(Timers *timers, Timer *timer, Time due, TimerCallback *fire);
void timer_stop(Timers *timers, Timer *timer);

/* TIME_NEVER if none is running. */
Time timers_next_due(const Timers *timers);

/* Stops and returns the earliest timer that is due by `now`, or NULL. */
Timer *timers_take_due(Timers *timers, Time now);

void timers_free(Timers *timers);

#endif
