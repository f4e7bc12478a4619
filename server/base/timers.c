#include "fray/base/timers.h"

#include <stdlib.h>

#include "fray/base/collections.h"

static bool fires_before(const Timer *a, const Timer *b)
{
    return a->due != b->due ? a->due < b->due : a->sequence < b->sequence;
}

static Timer *at(const Timers *timers, uint32_t position)
{
    return timers->heap[position - 1];
}

static void put(Timers *timers, Timer *timer, uint32_t position)
{
    timers->heap[position - 1] = timer;
    timer->position = position;
}

/* Fills the hole at `position` with `timer`, moving it up or down to keep the heap in order. */
static void settle(Timers *timers, Timer *timer, uint32_t position)
{
    for (; position > 1 && fires_before(timer, at(timers, position / 2)); position /= 2)
        put(timers, at(timers, position / 2), position);

    uint32_t count = (uint32_t)arrlen(timers->heap);
    for (uint32_t child = position * 2; child <= count; position = child, child *= 2) {
        if (child < count && fires_before(at(timers, child + 1), at(timers, child)))
            child++;
        if (fires_before(timer, at(timers, child)))
            break;
        put(timers, at(timers, child), position);
    }
    put(timers, timer, position);
}

static void start(Timers *timers, Timer *timer, Time due, TimerCallback *fire, bool last)
{
    timer->due = due;
    timer->sequence = timers->started++ | (uint64_t)last << 63;
    timer->fire = fire;
    if (!timer_is_running(timer)) {
        arrput(timers->heap, timer);
        timer->position = (uint32_t)arrlen(timers->heap);
    }
    if (arrlen(timers->heap) > 1)
        settle(timers, timer, timer->position);
}

void timer_start(Timers *timers, Timer *timer, Time due, TimerCallback *fire)
{
    start(timers, timer, due, fire, false);
}

void timer_start_last(Timers *timers, Timer *timer, Time due, TimerCallback *fire)
{
    start(timers, timer, due, fire, true);
}

void timer_stop(Timers *timers, Timer *timer)
{
    if (!timer_is_running(timer))
        return;
    Timer *last = arrpop(timers->heap);
    if (last != timer)
        settle(timers, last, timer->position);
    timer->position = 0;
}

Time timers_next_due(const Timers *timers)
{
    return arrlen(timers->heap) ? timers->heap[0]->due : TIME_NEVER;
}

Timer *timers_take_due(Timers *timers, Time now)
{
    if (!arrlen(timers->heap) || timers->heap[0]->due > now)
        return NULL;
    Timer *timer = timers->heap[0];
    timer_stop(timers, timer);
    return timer;
}

void timers_free(Timers *timers)
{
    arrfree(timers->heap);
}
