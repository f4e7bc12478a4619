/* What passes between the game and Lua. */
#include "evaluate.h"
#include "fray/action/game.h"
#include "fray/combat/special.h"
#include "fray/script/loader.h"

static const char YARD[] = "room 'yard' {} monster 'ox' { hp = 1000, passive = true }";

static void data_outlasts_a_reload_however_it_is_linked(void **state)
{
    Game *game = game_begin(state, YARD);
    add_player(game, "Ann");
    assert_prints(
        game,
        "local ann = fray.player('Ann') local link = ann.data "
        "for i = 1, 20000 do link.next = { number = i, back = link } link = link.next end "
        "ann.room.data[link] = { ann, print, 'a\\0b', 1.5 }",
        "");
    Content *old = game->content;
    game->content = load_or_fail(YARD);
    game_adopt(game->world, game->content);
    content_free(old);
    assert_prints(game,
                  "local ann = fray.player('Ann') local link = ann.data "
                  "while link.next do assert(link.next.back == link) link = link.next end "
                  "local kept = ann.room.data[link] "
                  "return link.number, kept[1] == ann, kept[2], #kept[3], kept[4]",
                  "20000 true nil 3 1.5");
}

static void a_name_keeps_its_meaning_among_others_that_come_and_go(void **state)
{
    Game *game = game_begin(state, YARD);
    add_player(game, "Ann");
    assert_prints(
        game,
        "local ann = fray.player('Ann') ann:addEffect('blessed', 9) "
        "for i = 1, 20000 do "
        "  local name = i % 3 == 0 and 'BLESSED' or i % 3 == 1 and 'BURNING' or 'NO' .. i "
        "  local known, has = pcall(ann.hasEffect, ann, name:lower()) "
        "  assert(known == (i % 3 ~= 2) and (has == true) == (i % 3 == 0)) "
        "end",
        "");
    assert_raises(game, "fray.player('Ann'):equipment('blessed')", "is not one of: ");
}

static void a_bad_entry_in_a_table_of_arguments_is_named(void **state)
{
    Game *game = game_begin(state, YARD);
    add_player(game, "Ann");
    assert_prints(game, "ann = fray.player('Ann')", "");
    assert_raises(game, "ann:strike(ann, { verb = {} })", "eval:1: verb should be text");
    assert_raises(game, "ann:strike(ann, { attack = 'much' })", "attack should be a number");
    assert_raises(game, "ann:act('script.text', nil, { amount = {} })",
                  "amount should be a number");
}

static void assert_cleave_runs_too_long(Game *game, Living *user)
{
    Buffer fault = {0};
    content_catch_fault(game->content, &fault);
    Living *ox = add_monster(game, "ox");
    for (int tries = 0; !count_wording(game, "script.special_failed"); tries++) {
        assert_true(tries < 100);
        special_order(game->world, user, definition_in(&game->content->specials, "cleave"), ox);
        pass_rounds(game, 1);
    }
    content_catch_fault(game->content, NULL);
    assert_string_equal(buffer_text(&fault), "test/world.lua:1: the script ran for too long");
    buffer_free(&fault);
}

static void a_weapon_that_never_returns_is_stopped_inside_a_built_in_special(void **state)
{
    Game *game = game_begin(state, "room 'yard' {} monster 'ox' { hp = 1000, passive = true } "
                                   "item 'club' { weapon = { on_hit = function() "
                                   "  while true do end end } }");
    Living *ann = add_player(game, "Ann");
    item_equip(game->world, add_item(game, ann, "club"), SLOT_MAIN_HAND);
    assert_cleave_runs_too_long(game, ann);
}

static void a_worlds_own_special_is_stopped_even_with_a_built_in_name(void **state)
{
    Game *game = game_begin(state, "room 'yard' {} monster 'ox' { passive = true } "
                                   "special 'cleave' { perform = function() while 1 do end end }");
    assert_cleave_runs_too_long(game, add_player(game, "Ann"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(data_outlasts_a_reload_however_it_is_linked),
        GAME_TEST(a_name_keeps_its_meaning_among_others_that_come_and_go),
        GAME_TEST(a_bad_entry_in_a_table_of_arguments_is_named),
        GAME_TEST(a_weapon_that_never_returns_is_stopped_inside_a_built_in_special),
        GAME_TEST(a_worlds_own_special_is_stopped_even_with_a_built_in_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
