/* guessing.c - slows down an address that keeps giving wrong passwords. Nobody is locked out, so
 * a guesser cannot keep a player from their character. */
#include <stdlib.h>

#include "fray/base/numbers.h"
#include "fray/log/log.h"
#include "state.h"

enum { FREE_GUESSES = 5, MAX_PAUSE_SECONDS = 10, MEMORY_SECONDS = 600 };

typedef struct {
    Sessions *sessions;
    AddressText household;
    int32_t wrong;
    Time last_try_at;
    Timer forget;
} Guesser;

static AddressText household_of(const Session *session)
{
    AddressRange household = address_household(connection_address(session->connection));
    return address_range_text(&household);
}

static Guesser *guesser_of(const Session *session)
{
    AddressText household = household_of(session);
    return name_map_get(&session->sessions->guessers, household.text);
}

static void forget(void *context, const char *household, void *value)
{
    Guesser *guesser = value;
    timer_stop(&guesser->sessions->realm->world->timers, &guesser->forget);
    name_map_remove(&guesser->sessions->guessers, guesser->household.text);
    free(guesser);
}

static void on_forgotten(void *world, Timer *timer)
{
    forget(NULL, NULL, CONTAINER_OF(timer, Guesser, forget));
}

void guessing_forget_all(Sessions *sessions)
{
    name_map_each(&sessions->guessers, forget, NULL);
    name_map_clear(&sessions->guessers);
}

void guessing_note_wrong(Session *session)
{
    Sessions *sessions = session->sessions;
    AddressText address = session_address(session);
    log_warning("Wrong password for %s from %s", session->dialogue->name, address.text);
    sessions->wrong_passwords++;
    if (sessions->options.load_test)
        return;

    Guesser *guesser = guesser_of(session);
    if (!guesser) {
        guesser = memory_zeroed(sizeof *guesser);
        guesser->sessions = sessions;
        guesser->household = household_of(session);
        name_map_put(&sessions->guessers, guesser->household.text, guesser);
    }
    guesser->wrong = min32(guesser->wrong + 1, FREE_GUESSES + MAX_PAUSE_SECONDS);
    world_start_timer(world_of(session), &guesser->forget, seconds(MEMORY_SECONDS), on_forgotten);
}

/* Takes the address's next turn and returns 0, or else returns how long it is until then. */
static Time take_turn(const Session *session)
{
    Guesser *guesser = guesser_of(session);
    if (!guesser)
        return 0;
    Time now = world_of(session)->now;
    Time wait = guesser->last_try_at + seconds(guesser->wrong - FREE_GUESSES) - now;
    if (wait > 0)
        return wait;
    guesser->last_try_at = now;
    return 0;
}

static Time try_check(Session *session);

static void on_turn(void *world, Timer *timer)
{
    try_check(CONTAINER_OF(timer, Dialogue, timer)->session);
}

static Time try_check(Session *session)
{
    Time wait = take_turn(session);
    if (wait)
        world_start_timer(world_of(session), &session->dialogue->timer, wait, on_turn);
    else
        session_await_password(session, session->dialogue->hash, session->sequel.result);
    return wait;
}

void guessing_check(Session *session, Sequel *sequel)
{
    session->sequel.result = sequel;
    session_set_waiting(session, true);
    if (try_check(session))
        SESSION_SAY(session, WORDING("password.slowed"));
}

void guessing_cancel_check(Session *session)
{
    Timer *timer = &session->dialogue->timer;
    if (timer_is_running(timer) && timer->fire == on_turn) {
        timer_stop(&world_of(session)->timers, timer);
        session_set_waiting(session, false);
    }
    session_cancel_password(session);
}
