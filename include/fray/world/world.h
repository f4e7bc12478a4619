/* world.h - the state of one game. It does no I/O: it is handed time and a seed, and emits events.
 *
 * A step is one command, script or timer. Whoever runs a command or script calls world_settle()
 * after it. */
#ifndef FRAY_WORLD_WORLD_H
#define FRAY_WORLD_WORLD_H

#include "fray/base/timers.h"
#include "fray/world/content.h"
#include "fray/world/event.h"

/* What a store has yet to write. The store empties these lists and clears the `changed` flags. */
typedef struct {
    bool tracked; /* false when nothing is stored, as in the simulator */
    bool urgent;  /* items, gold or exp have moved */
    LivingId *players;
    LivingId *urgent_players; /* those of them who must be written together with the items */
    ItemId *items;
    int64_t *destroyed_items; /* serials */
} Changes;

/* How the game's behaviour hears of what combat does. Each may be NULL. They are called in the
 * middle of a step, so they only start timers and send notices. */
typedef struct {
    /* A living has come into a room, in whatever way. `from` is NULL if it was in none. */
    void (*arrived)(World *world, Living *living, Room *from);
    void (*joined_fight)(World *world, Living *living);

    /* A player is about to leave the game. */
    void (*retiring)(World *world, Living *living);
} Reactions;

struct World {
    const Content *content;
    Time now;
    Time round_ms;
    Dice dice;     /* for all that is outside a fight */
    Timers timers; /* their context is the world */

    Room **rooms; /* in the order of content->rooms */
    Pool livings, items, parties;
    Living **players; /* those in the game, in no order */
    NameMap players_by_name;
    NameMap away_players; /* out of the game, but still remembered in grudges */
    struct CombatDaemon *combat;
    Reactions reactions;

    int64_t next_item_serial, next_item_arrival;
    Changes changes;
    Living **removed_livings;
    Item **removed_items;

    /* For the simulator, whose one room has no hook. The first monster that has one clears it. */
    bool no_hooks;

    EventSink *sink; /* or NULL */
    void *sink_context;
};

/* Empty rooms, at time 0. The content must outlive the world. action/game.h makes a whole game. */
World *world_create(const Content *content, uint64_t seed, Time round_ms);
void world_destroy(World *world);

/* Runs every timer due by `now`, each as a step of its own and at its own time. */
void world_advance(World *world, Time now);

/* Skips to the next timer and runs it, leaving what it removed for later. False if there is none.
 */
bool world_run_next(World *world);

/* Ends a step: runs what it made due at once, such as round one, and frees what it removed. */
void world_settle(World *world);

static inline const Tuning *world_tuning(const World *world)
{
    return &world->content->tuning;
}

/* TELL_SCRIPTS(world, HOOK_SAY, .room = room, ...). It costs nothing if none listens. */
#define TELL_SCRIPTS(world, what, ...)                                             \
    (!(world)->no_hooks && (world)->content->hooks_wanted[what]                    \
         ? (world)->content->calls->notice((world)->content->script, world,        \
                                           &(Notice){.hook = (what), __VA_ARGS__}) \
         : (void)0)

static inline void world_start_timer(World *world, Timer *timer, Time delay, TimerCallback *fire)
{
    timer_start(&world->timers, timer, world->now + delay, fire);
}

#endif
