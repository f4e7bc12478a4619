/* game.h - a whole game made from a few lines of Lua, which remembers every event.
 *
 *     static void a_rat_can_be_attacked(void **state)
 *     {
 *         Game *game = game_begin(state, "room 'yard' { start = true } monster 'rat' {}");
 *         assert_true(combat_attack(game->world, add_player(game, "Ann"), add_monster(game,
 * "rat"))); pass_rounds(game, 1); assert_int_equal(count_events(game, EVENT_FIGHT_START), 1);
 *     }
 *
 * List it with GAME_TEST(). An id with no zone is looked for in the Lua's zone, then in the rules.
 */
#ifndef FRAY_TESTS_SUPPORT_GAME_H
#define FRAY_TESTS_SUPPORT_GAME_H

#include "fray/world/item.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "unit.h"

enum { ROUND_MS = 2000 };

/* An event, kept. Strings are "" where the event had none. */
typedef struct {
    EventKind kind;
    Time time;
    const char *wording, *detail, *item, *text;
    LivingId actor, target;
    int64_t fight; /* its number, or 0 */
    int64_t amount, total;
    LivingId *witnesses;
} Heard;

typedef struct {
    Content *content;
    World *world;
    Heard *events; /* an stb_ds array */
    Arena strings;
} Game;

/* Loads and populates the world, with seed 1. Any earlier game in `state` is ended. */
Game *game_begin(void **state, const char *lua);
int game_end(void **state);

#define GAME_TEST(test) cmocka_unit_test_teardown(test, game_end)

/* Fails the test, with the faults, unless the Lua loads. */
Content *load_or_fail(const char *lua);

/* These fail the test if there is no such thing. */
Room *room_called(const Game *game, const char *id);
const void *definition_in(const Catalogue *catalogue, const char *id);

/* The first living of this template, or NULL. */
Living *find_monster(const Game *game, const char *id);

/* A warrior in the first start room, with every stat 10, 100 health and no gear. */
Living *add_player(Game *game, const char *name);

/* The same for any class, and with its gear. */
Living *add_player_of_class(Game *game, const char *name, const char *class_id);

/* In the first start room. */
Living *add_monster(Game *game, const char *id);

/* Carried, not worn. */
Item *add_item(Game *game, Living *holder, const char *id);

/* These end the current step first, so round one of a new fight runs even if no time passes. */
void pass_time(Game *game, Time ms);
void pass_rounds(Game *game, int32_t rounds);

int32_t count_events(const Game *game, EventKind kind);
int32_t count_wording(const Game *game, const char *wording);

/* How often this player was shown the wording. */
int32_t count_seen(const Game *game, const Living *witness, const char *wording);

/* Fails the test if there was none. Good until the next event. */
const Heard *last_event(const Game *game, EventKind kind);

void forget_events(Game *game);

#define assert_refused(game, action, key)                                   \
    do {                                                                    \
        assert_false(action);                                               \
        assert_string_equal(last_event(game, EVENT_REFUSAL)->wording, key); \
    } while (0)

/* Fails if `hits` of `trials` is over 4.5 standard deviations from the probability. */
void assert_probability(int64_t hits, int64_t trials, double probability);

#endif
