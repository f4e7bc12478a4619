#include "stage.h"

static const char WORLD[] = "room 'yard' { start = true, exits = { north = 'lane' } } "
                            "room 'lane' {} ";

static void say_and_emote_stay_in_the_room(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    type(cat, "north");
    assert_answer(ann, "'hello", "You say, \"hello\"");
    assert_has(unread(bob), "Ann says, \"hello\"");
    assert_answer(ann, ":waves.", "Ann waves.");
    assert_answer(ann, "emote 's hat falls off.", "Ann's hat falls off.");
    assert_has(unread(bob), "Ann waves.");
    assert_string_equal(unread(cat), "");
}

static void what_is_said_stays_text(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_answer(ann, "say {red}{actor} %s%n", "You say, \"{red}{actor} %s%n\"");
    assert_answer(ann, "say a\a\033[2J\nBob says", "You say, \"a??[2J?Bob says\"");
    assert_answer(ann, "say żółć", "You say, \"żółć\"");
}

static void a_tell_reaches_one_player_who_can_reply(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    assert_answer(bob, "reply what", "Nobody has told you anything yet.");
    type(bob, "north");
    unread(cat);
    assert_answer(ann, "tell BOB come back", "You tell Bob, \"come back\"");
    assert_answer(bob, "reply no", "You tell Ann, \"no\"");
    assert_has(unread(ann), "Bob tells you, \"no\"");
    assert_string_equal(unread(cat), "");
    assert_has(type(ann, "tell bob"), "Usage: tell");
    bob->player->link_dead = true;
    assert_has(type(ann, "reply hello?"), "Bob has lost the connection");
}

static void an_ignored_player_can_neither_tell_nor_invite(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    player_set_note(game->world, bob, NOTE_IGNORE "Ann", "");
    assert_answer(ann, "tell bob hello", "Bob is not listening to you.");
    assert_answer(ann, "party invite bob", "Bob is not listening to you.");
    assert_string_equal(unread(bob), "");
}

static void chat_reaches_everyone_who_has_it_on(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    type(bob, "north");
    type(ann, "chat one");
    assert_has(unread(bob), "Ann chats, \"one\"");
    assert_has(type(bob, "chat off"), "You will not hear");
    type(ann, "chat two");
    assert_string_equal(unread(bob), "");
    assert_answer(bob, "chat three", "You will hear the chat channel.\nYou chat, \"three\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(say_and_emote_stay_in_the_room),
        STAGE_TEST(what_is_said_stays_text),
        STAGE_TEST(a_tell_reaches_one_player_who_can_reply),
        STAGE_TEST(an_ignored_player_can_neither_tell_nor_invite),
        STAGE_TEST(chat_reaches_everyone_who_has_it_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
