/* stage.h - a test game whose players type real commands and read real text. */
#ifndef FRAY_TESTS_ACTION_STAGE_H
#define FRAY_TESTS_ACTION_STAGE_H

#include "support/game.h"

/* Like game_begin(). List the test with STAGE_TEST(). */
Game *stage_begin(void **state, const char *lua);
int stage_end(void **state);

#define STAGE_TEST(test) cmocka_unit_test_teardown(test, stage_end)

/* Like add_player(), with a screen that does not wrap. */
Living *join(Game *game, const char *name);

/* What the player has been shown since the last call or command, with LF line ends. Good until the
 * next call for that player. */
const char *unread(Living *player);

/* Forgets what was unread, runs the line and returns the answer. */
const char *type(Living *player, const char *line);

/* Whether `text` contains `part`, or does not, as `wanted`. If not, it prints both. */
bool text_is_as_wanted(const char *text, const char *part, bool wanted);

#define assert_has(text, part) assert_true(text_is_as_wanted(text, part, true))
#define assert_lacks(text, part) assert_true(text_is_as_wanted(text, part, false))

/* The whole answer, without its last line end. */
#define assert_answer(player, line, answer) assert_string_equal(type(player, line), answer "\n")

#define assert_in_room(game, living, id) assert_ptr_equal((living)->room, room_called(game, id))

Item *add_to_floor(Game *game, Room *room, const char *id);
int32_t count_list(const Item *items);

/* Passes rounds until the living is in no fight. */
void finish_fight(Game *game, const Living *living);

#endif
