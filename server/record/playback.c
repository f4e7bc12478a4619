#include "fray/record/playback.h"

#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/record/reading.h"
#include "fray/world/living.h"

enum {
    NORMAL_SPEED = 100,
    LONGEST_GAP_MS = 3000, /* someone may have thought for a minute */
    SHORTEST_GAP_MS = 20,
    EVENTS_AT_ONCE = 50,
    PAUSE_PATIENCE_MS = 600000,
};

struct Playback {
    Viewing viewing;
    Buffer bytes;
    Reading reading; /* at the next event to be shown */
    bool has_event, paused;
    int32_t speed;
    Timer timer;
};

#define SAY(playback, ...) \
    VIEW_SAY(*(playback)->viewing.view, (playback)->viewing.screen, __VA_ARGS__)

void playback_stop(Playback *playback)
{
    if (!playback)
        return;
    *playback->viewing.holder = NULL;
    timer_stop(&playback->viewing.world->timers, &playback->timer);
    reading_close(&playback->reading);
    buffer_free(&playback->bytes);
    free(playback);
}

/* False if there was nothing to read in it. */
static bool show_next(Playback *playback)
{
    bool shown =
        reading_show_event(&playback->reading, *playback->viewing.view, playback->viewing.screen);
    playback->has_event = reading_next(&playback->reading);
    return shown;
}

static void on_due(void *context, Timer *timer);

/* Shows the ending if that is next, or else waits. */
static void carry_on(Playback *playback, Time gap)
{
    if (!playback->has_event) {
        reading_show_ending(&playback->reading, *playback->viewing.view, playback->viewing.screen);
        playback_stop(playback);
        return;
    }
    Time wait = (gap < LONGEST_GAP_MS ? gap : LONGEST_GAP_MS) * NORMAL_SPEED / playback->speed;
    if (wait < SHORTEST_GAP_MS)
        wait = SHORTEST_GAP_MS;
    world_start_timer(playback->viewing.world, &playback->timer,
                      playback->paused ? PAUSE_PATIENCE_MS : wait, on_due);
}

/* All that happened in one instant. */
static void play(Playback *playback)
{
    const Time *when = &playback->reading.summary.duration;
    Time instant = *when;
    for (int i = 0; i < EVENTS_AT_ONCE && playback->has_event && *when == instant; i++)
        show_next(playback);
    carry_on(playback, *when - instant);
}

static void on_due(void *context, Timer *timer)
{
    Playback *playback = CONTAINER_OF(timer, Playback, timer);
    if (!playback->paused && !playback->viewing.viewer->combat.fight) {
        play(playback);
        return;
    }
    SAY(playback, playback->paused ? WORDING("replay.abandoned") : WORDING("replay.interrupted"));
    playback_stop(playback);
}

/* False, having said why, if the recording is unreadable. */
static bool open_reading(Playback *playback)
{
    Buffer why = {0};
    bool opened =
        reading_open(&playback->reading, playback->bytes.data, playback->bytes.length, &why);
    if (!opened)
        SAY(playback, WORDING("replay.unreadable"), .text = buffer_text(&why));
    buffer_free(&why);
    playback->has_event = reading_next(&playback->reading);
    return opened;
}

static void go_on(Playback *playback)
{
    if (playback->paused)
        carry_on(playback, 0);
    else
        play(playback);
}

void playback_start(const Viewing *viewing, Buffer *bytes, bool paused)
{
    playback_stop(*viewing->holder);
    Playback *playback = *viewing->holder = memory_zeroed(sizeof *playback);
    *playback =
        (Playback){.viewing = *viewing, .bytes = *bytes, .paused = paused, .speed = NORMAL_SPEED};
    *bytes = (Buffer){0};
    if (!open_reading(playback)) {
        playback_stop(playback);
        return;
    }
    reading_show_opening(&playback->reading, *viewing->view, viewing->screen);
    SAY(playback, WORDING("replay.controls"));
    go_on(playback);
}

void playback_pause(Playback *playback)
{
    playback->paused = true;
    carry_on(playback, 0);
}

void playback_resume(Playback *playback)
{
    playback->paused = false;
    play(playback);
}

void playback_set_speed(Playback *playback, int32_t percent)
{
    playback->speed = percent;
    if (!playback->paused)
        carry_on(playback, 0);
}

void playback_step(Playback *playback)
{
    while (playback->has_event && !show_next(playback))
        continue;
    playback_pause(playback);
}

void playback_step_round(Playback *playback)
{
    enum { LONGEST_ROUND = 20 * EVENTS_AT_ONCE };
    int32_t round = playback->reading.summary.rounds;
    round += !round; /* the opening attack goes with round one */
    for (int i = 0;
         i < LONGEST_ROUND && playback->has_event && playback->reading.summary.rounds <= round; i++)
        show_next(playback);
    playback_pause(playback);
}

void playback_seek(Playback *playback, int32_t round)
{
    if (round <= playback->reading.summary.rounds) {
        reading_close(&playback->reading);
        open_reading(playback);
    }
    while (playback->has_event && playback->reading.summary.rounds < round)
        playback->has_event = reading_next(&playback->reading);
    if (playback->has_event)
        show_next(playback);
    go_on(playback);
}
