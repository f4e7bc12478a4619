#include "fray/session/realm.h"

#include "fray/base/memory.h"

enum { NS_PER_MS = 1000000, MAX_CATCH_UP_MS = 250 };

static Time game_time(const Realm *realm)
{
    return (Time)uv_now(realm->loop) - realm->epoch;
}

static void on_alarm(uv_timer_t *alarm)
{
    Realm *realm = CONTAINER_OF(alarm, Realm, alarm);
    Time late = game_time(realm) - realm->alarm_due;
    histogram_add(&realm->loop_lag, late * NS_PER_MS);
    realm->alarm_due = TIME_NEVER;

    Time half_round = realm->world->round_ms / 2;
    Time catch_up = half_round < MAX_CATCH_UP_MS ? half_round : MAX_CATCH_UP_MS;
    if (late > catch_up)
        realm->epoch += late - catch_up;
    world_advance(realm->world, game_time(realm));
    realm_settle(realm);
}

void realm_start_clock(Realm *realm)
{
    uv_timer_init(realm->loop, &realm->alarm);
    realm_resume_clock(realm);
}

void realm_pause_clock(Realm *realm)
{
    realm->paused = true;
    uv_timer_stop(&realm->alarm);
}

void realm_resume_clock(Realm *realm)
{
    uv_update_time(realm->loop);
    realm->epoch = (Time)uv_now(realm->loop) - realm->world->now;
    realm->alarm_due = TIME_NEVER;
    realm->paused = false;
    realm_settle(realm);
}

void realm_stop_clock(Realm *realm)
{
    realm_pause_clock(realm);
    uv_close((uv_handle_t *)&realm->alarm, NULL);
}

void realm_advance(Realm *realm)
{
    if (realm->paused)
        return;
    Time now = game_time(realm);
    if (now >= realm->alarm_due)
        now = realm->alarm_due - 1;
    if (now > realm->world->now)
        world_advance(realm->world, now);
}

void realm_settle(Realm *realm)
{
    world_settle(realm->world);
    if (realm->store)
        store_tick(realm->store);
    realm_set_alarm(realm);
}

void realm_set_alarm(Realm *realm)
{
    Time due = timers_next_due(&realm->world->timers);
    if (due < realm->alarm_due && !realm->paused) {
        Time wait = due - game_time(realm);
        realm->alarm_due = due;
        uv_timer_start(&realm->alarm, on_alarm, wait > 0 ? (uint64_t)wait : 0, 0);
    }
}
