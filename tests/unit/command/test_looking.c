#include <stdio.h>

#include "action/stage.h"

static const char WORLD[] =
    "room 'yard' { start = true, title = 'The Yard', description = 'Mud.',"
    "  details = { { keywords = 'wall carving', description = 'A boar.' } },"
    "  exits = { east = 'shed', north = 'hall', down = { to = 'pit', door = { name = 'the hatch' "
    "}}}}"
    "room 'hall' { title = 'The Hall', exits = { south = 'yard', up = 'pit' }, monsters = {'rat'} }"
    "room 'shed' { title = 'The Shed', exits = { west = 'yard' } }"
    "room 'pit' { title = 'The Pit' }"
    "monster 'rat' { name = 'a rat', description = 'Fat.', hp = 1000, damage = '1' }"
    "item 'spear' { name = 'a spear', weight = 4, weapon = { class = 'polearm', damage = '1d8' } }"
    "item 'chest' { name = 'a chest', capacity = 50, gold = 7, lid = { state = 'closed' } }";

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static Living *join_numbered(Game *game, int number)
{
    char name[] = {'P', (char)('a' + number / 676), (char)('a' + number / 26 % 26),
                   (char)('a' + number % 26), '\0'};
    return join(game, name);
}

static void a_room_shows_exits_things_and_who_fights_whom(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    for (int i = 0; i < 3; i++)
        add_monster(game, "rat");
    add_to_floor(game, ann->room, "spear");
    add_to_floor(game, ann->room, "spear");
    type(bob, "kill rat");
    assert_answer(ann, "look",
                  "The Yard\nMud.\nExits: north, east, down (closed).\nYou see a spear (x2).\n"
                  "Bob is here, fighting a rat.\nA rat is here, fighting Bob.\n"
                  "A rat is here. So is another.");
    assert_has(type(bob, "look"), "A rat is here, fighting you.");
    add_monster(game, "rat");
    assert_has(type(ann, "look"), "A rat is here. So are 2 more.");
    type(ann, "open hatch");
    assert_has(type(ann, "look"), "Exits: north, east, down.");
}

static void a_look_shows_the_floor_as_it_is_now(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_lacks(type(ann, "look"), "You see");
    add_to_floor(game, ann->room, "chest");
    add_to_floor(game, ann->room, "spear");
    assert_has(type(ann, "look"), "You see a spear and a chest.");
    type(ann, "get spear");
    assert_has(type(ann, "look"), "You see a chest.");
    item_set_label(game->world, ann->room->items, "of oak");
    assert_has(type(ann, "look"), "You see a chest of oak.");
    item_destroy(game->world, ann->room->items);
    assert_lacks(type(ann, "look"), "You see");
}

static void the_hidden_are_neither_shown_nor_matched(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    join(game, "Bob")->stealth = 50;
    assert_lacks(type(ann, "look"), "Bob");
    assert_answer(ann, "look bob", "You see no `bob` here.");
}

static void anything_in_sight_can_be_looked_at(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_monster(game, "rat")->hp = 100;
    add_item(game, ann, "spear");
    assert_answer(ann, "look at rat", "Fat.\nA rat is close to death.");
    assert_has(type(ann, "look me"), "Ann is a level 1 warrior.\nYou are unhurt.");
    assert_has(type(ann, "x sp"), "a polearm weapon that does 1 to 8 damage");
    assert_answer(ann, "look carving", "A boar.");
    assert_answer(ann, "look hatch", "The hatch is closed.");
    assert_answer(ann, "look n", "North lies The Hall.\nA rat is here.");
    assert_answer(ann, "look s", "There is no way south.");
    assert_answer(ann, "exits",
                  "North      The Hall\nEast       The Shed\nDown       the hatch (closed)");
}

static void a_container_shows_its_contents_only_when_open(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Item *chest = add_to_floor(game, ann->room, "chest");
    item_put_inside(game->world, add_item(game, ann, "spear"), chest);
    assert_answer(ann, "look in chest", "A chest is closed.");
    type(ann, "open chest");
    assert_answer(ann, "look in chest", "A chest holds:\n  a spear\n  7 gold");
}

static void a_number_picks_among_like_things(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_monster(game, "rat");
    add_monster(game, "rat")->hp = 1;
    assert_has(type(ann, "look 1.rat"), "unhurt");
    assert_has(type(ann, "look 2.RA"), "close to death");
    assert_has(type(ann, "look rat 2"), "close to death");
    assert_has(type(ann, "look 3.rat"), "You see no");
    assert_has(type(ann, "look 0.rat"), "You see no");
    assert_has(type(ann, "look 99999999999999999999.rat"), "You see no");
    assert_has(type(ann, "look 2."), "You see no");
}

static void belongings_and_score_are_listed(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_answer(ann, "eq", "You are wearing and wielding nothing.");
    add_item(game, ann, "spear");
    assert_answer(ann, "i", "You are carrying:\n  a spear\nYou have 0 gold.");
    type(ann, "wield spear");
    assert_answer(ann, "eq", "You are using:\n  main hand  a spear");
    assert_has(type(ann, "i"), "You are carrying nothing.");
    ann->stats[STAT_DEX] = 7;
    const char *score = type(ann, "score");
    assert_has(score, "Health   100/100");
    assert_has(score, "str 10, dex 7 (-2)");
}

static void the_map_is_drawn_or_told(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    assert_has(type(ann, "map"), "\n [^]\n  |\n [@]-[ ]\n");
    type(ann, "screenreader on");
    assert_answer(ann, "map",
                  "Around The Yard\nNorth: The Hall.\nNorth, then up: The Pit.\n"
                  "East: The Shed.\nDown: closed.");
}

static void a_packed_room_stays_short(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    for (int i = 0; i < 300; i++)
        join_numbered(game, i);
    for (int i = 0; i < 5000; i++) {
        char label[20];
        snprintf(label, sizeof label, "%d", i);
        item_set_label(game->world, add_to_floor(game, ann->room, "spear"), label);
    }
    type(ann, "width 80");
    const char *room = type(ann, "look");
    assert_has(room, "There are 4940 more.");
    assert_has(room, "260 others");
    assert_in_range(count_lines(room), 1, 24);
}

static void who_lists_sorts_filters_and_stops(void **state)
{
    Game *game = stage_begin(state, WORLD);
    join(game, "Bob");
    Living *ann = join(game, "Ann");
    assert_answer(ann, "who",
                  "Ann                   level 1 warrior\nBob                   level 1 warrior\n"
                  "2 players are in the game.");
    for (int i = 0; i < 300; i++)
        join_numbered(game, i);
    assert_has(type(ann, "who"), "There are 102 more.");
    assert_has(type(ann, "who b"), "Matching `b`: 1 of 302 players.");
    assert_has(type(ann, "who rogue"), "0 of 302");
}

static void an_ignored_player_is_not_heard(void **state)
{
    static const char *const REMARKS[] = {"say psst", "emote waves", "tell ann psst", "chat psst"};
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    for (int ignoring = 1; ignoring >= 0; ignoring--) {
        type(ann, "ignore BOB");
        for (size_t i = 0; i < sizeof REMARKS / sizeof *REMARKS; i++) {
            type(bob, REMARKS[i]);
            assert_true(text_is_as_wanted(unread(ann), "Bob", !ignoring));
        }
    }
    assert_answer(ann, "ignore", "You are ignoring nobody.");
    assert_answer(ann, "ignore ann", "You cannot ignore yourself.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_room_shows_exits_things_and_who_fights_whom),
        STAGE_TEST(a_look_shows_the_floor_as_it_is_now),
        STAGE_TEST(the_hidden_are_neither_shown_nor_matched),
        STAGE_TEST(anything_in_sight_can_be_looked_at),
        STAGE_TEST(a_container_shows_its_contents_only_when_open),
        STAGE_TEST(a_number_picks_among_like_things),
        STAGE_TEST(belongings_and_score_are_listed),
        STAGE_TEST(the_map_is_drawn_or_told),
        STAGE_TEST(a_packed_room_stays_short),
        STAGE_TEST(who_lists_sorts_filters_and_stops),
        STAGE_TEST(an_ignored_player_is_not_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
