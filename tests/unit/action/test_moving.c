#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/combat/travel.h"
#include "stage.h"

static const char WORLD[] =
    "tuning { flee = { percent = 100 } } "
    "room 'yard' { start = true, exits = { north = 'lane', southwest = 'lane', "
    "east = { to = 'vault', door = { name = 'the iron gate', key = 'key', state = 'locked' } }, "
    "west = { to = 'shed', door = {} } } } "
    "room 'lane' { title = 'The Lane', exits = { south = 'yard' } } "
    "room 'shed' { exits = { east = 'yard' } } "
    "room 'vault' { exits = { west = 'yard' } } "
    "item 'key' { name = 'a chest key' } "
    "item 'chest' { name = 'a chest', capacity = 9, gold = 5, lid = { key = 'key', state = "
    "'locked' } } "
    "monster 'dummy' { name = 'a dummy', hp = 100000, passive = true } "
    "monster 'goblin' { name = 'a goblin', aggressive = true, stats = { wis = 1 } } ";

static void walking_shows_the_room_and_tells_onlookers(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    assert_has(type(ann, "n"), "The Lane");
    assert_has(unread(bob), "Ann leaves north.");
    assert_answer(ann, "u", "You cannot go up from here.");
    type(ann, "go south");
    assert_has(unread(bob), "Ann arrives from the north.");
    assert_has(type(ann, "SW"), "The Lane");
}

static void walking_out_of_a_fight_is_fleeing_and_delays_recall(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_answer(ann, "recall", "You are already home.");
    combat_attack(game->world, ann, add_monster(game, "dummy"));
    pass_time(game, 0);
    assert_answer(ann, "recall", "Not in the middle of a fight!");
    assert_answer(ann, "rest", "Not in the middle of a fight!");
    assert_has(type(ann, "north"), "You flee north!");
    assert_has(type(ann, "recall"), "You can recall in 30 seconds.");
    pass_time(game, seconds(30));
    type(ann, "recall");
    assert_in_room(game, ann, "yard");
}

static void a_door_has_two_sides(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    combat_move(game->world, bob, room_called(game, "shed"), NO_DIRECTION);
    assert_answer(ann, "west", "The door is closed. Try `open west`.");
    assert_answer(ann, "open door", "There are doors east and west. Say which, as in `open east`.");
    assert_answer(ann, "open door west", "You open the door.");
    assert_has(unread(bob), "The door is opened from the other side.");
    assert_answer(bob, "close door", "You close the door.");
    assert_answer(ann, "close west door", "The door is already closed.");
    assert_answer(ann, "lock w", "The door has no lock.");
    assert_answer(ann, "open north", "There is no door that way.");
    assert_answer(ann, "open window", "You see no `window` here to open.");
}

static void a_locked_door_needs_its_key(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_answer(ann, "open gate", "The iron gate is locked, and you do not have the key.");
    add_item(game, ann, "key");
    assert_answer(ann, "unlock gate with key", "You unlock the iron gate.");
    assert_has(type(ann, "east"), "is closed");
    type(ann, "open gate");
    type(ann, "east");
    assert_answer(ann, "lock gate", "You close and lock the iron gate.");
    assert_int_equal(room_called(game, "yard")->doors[EAST], DOOR_LOCKED);
}

static void a_chest_is_not_mistaken_for_its_key(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_to_floor(game, ann->room, "chest");
    assert_answer(ann, "get all chest", "A chest is closed.");
    assert_has(type(ann, "open chest"), "you do not have the key");
    add_item(game, ann, "key");
    assert_answer(ann, "open chest", "You unlock and open a chest.");
    assert_answer(ann, "get all chest", "You take 5 gold from a chest.");
    assert_answer(ann, "put key chest", "You put a chest key in a chest.");
    assert_answer(ann, "lock chest", "You do not have the key to a chest.");
}

static void rest_and_sleep_speed_recovery(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    assert_answer(bob, "rest", "You sit down and rest.");
    assert_answer(cat, "sleep", "You lie down and fall asleep.");
    LIST_EACH(living, ann->room->livings)
        combat_set_hp(game->world, living, 1);
    pass_time(game, seconds(16));
    assert_true(1 < ann->hp && ann->hp < bob->hp && bob->hp < cat->hp);
    assert_has(type(bob, "north"), "You stand up.");
}

static void a_sleeper_misses_the_room_but_not_tells(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    type(bob, "sleep");
    assert_has(type(bob, "north"), "You are asleep.");
    type(ann, "say hello");
    assert_string_equal(unread(bob), "");
    type(ann, "tell bob psst");
    assert_has(unread(bob), "Ann tells you, \"psst\"");
    assert_has(type(ann, "wake bob"), "You shake Bob awake.");
    assert_int_equal(bob->posture, POSTURE_STANDING);
    assert_answer(bob, "wake", "You are already awake.");
}

static void hiding_fools_a_monster_until_the_hider_speaks(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    ann->stats[STAT_DEX] = 30;
    assert_answer(ann, "hide", "You slip into the shadows.");
    add_monster(game, "goblin");
    pass_time(game, seconds(30));
    assert_int_equal(count_events(game, EVENT_FIGHT_START), 0);
    assert_has(type(ann, "say boo"), "You step out of hiding.");
    pass_time(game, seconds(4));
    assert_int_equal(count_events(game, EVENT_FIGHT_START), 1);
}

static void hiding_again_at_once_is_no_new_roll(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    type(ann, "hide");
    int32_t stealth = ann->stealth;
    for (int i = 0; i < 10; i++) {
        type(ann, "say again");
        type(ann, "hide");
        assert_int_equal(ann->stealth, stealth);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(walking_shows_the_room_and_tells_onlookers),
        STAGE_TEST(walking_out_of_a_fight_is_fleeing_and_delays_recall),
        STAGE_TEST(a_door_has_two_sides),
        STAGE_TEST(a_locked_door_needs_its_key),
        STAGE_TEST(a_chest_is_not_mistaken_for_its_key),
        STAGE_TEST(rest_and_sleep_speed_recovery),
        STAGE_TEST(a_sleeper_misses_the_room_but_not_tells),
        STAGE_TEST(hiding_fools_a_monster_until_the_hider_speaks),
        STAGE_TEST(hiding_again_at_once_is_no_new_roll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
