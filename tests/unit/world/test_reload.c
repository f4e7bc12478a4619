#include "fray/action/game.h"
#include "fray/combat/daemon.h"
#include "fray/combat/effects.h"
#include "fray/combat/travel.h"
#include "fray/script/loader.h"
#include "support/game.h"

#define YARD "room 'yard' { start = true }"

static const char BEFORE[] =
    "room 'yard' { start = true, monsters = { 'rat' } }"
    "room 'cellar' { monsters = { 'bat' }, items = { 'stone' } }"
    "monster 'rat' { name = 'a rat', hp = 5000, damage = '0' } monster 'bat' { hp = 5000 }"
    "item 'stone' { weight = 5 } item 'club' { weapon = {} } effect 'itchy' {}";

static void reload(Game *game, const char *lua)
{
    Content *next = load_or_fail(lua);
    game_adopt(game->world, next);
    content_free(game->content);
    game->content = next;
    game_populate(game->world);
}

static void a_fight_goes_on_with_the_new_definitions(void **state)
{
    Game *game = game_begin(state, BEFORE);
    Living *ann = add_player(game, "Ann");
    Living *rat = find_monster(game, "rat");
    add_item(game, ann, "stone");
    combat_attack(game->world, ann, rat);
    pass_rounds(game, 1);

    reload(game, "room 'loft' {} room 'yard' { start = true, monsters = { 'rat' } }"
                 "monster 'rat' { name = 'a grey rat', hp = 1 } item 'stone' { weight = 9 }");
    pass_rounds(game, 2);
    assert_int_equal(ann->combat.fight->round, 4);
    assert_string_equal(rat->name, "a grey rat");
    assert_int_equal(rat->max_hp, 5000);
    assert_int_equal(ann->load, 9);
    assert_ptr_equal(ann->room, room_called(game, "yard"));
    assert_null(ann->next);
}

static void an_idle_monster_takes_its_new_numbers(void **state)
{
    Game *game = game_begin(state, BEFORE);
    Living *rat = find_monster(game, "rat");
    reload(game, "room 'yard' { start = true, monsters = { 'rat' } } monster 'rat' { hp = 7 }");
    assert_int_equal(rat->hp, 7);
    assert_int_equal(rat->max_hp, 7);
}

static void a_deleted_room_gives_up_its_players_and_their_things(void **state)
{
    Game *game = game_begin(state, BEFORE);
    Living *ann = add_player(game, "Ann");
    Room *cellar = room_called(game, "cellar");
    ann->player->start_room = cellar;
    combat_move(game->world, ann, cellar, NO_DIRECTION);
    Item *club = add_item(game, ann, "club");
    item_put_in_room(game->world, club, cellar);
    combat_attack(game->world, ann, find_monster(game, "bat"));
    pass_rounds(game, 1);

    reload(game, YARD "monster 'bat' {} item 'stone' {} item 'club' {}");
    pass_rounds(game, 200);
    Room *yard = room_called(game, "yard");
    assert_ptr_equal(ann->room, yard);
    assert_ptr_equal(ann->player->start_room, yard);
    assert_null(ann->combat.fight);
    assert_null(find_monster(game, "bat"));
    assert_ptr_equal(yard->items, club);
    assert_null(club->next);
}

static void what_has_no_template_leaves_memory_but_not_the_store(void **state)
{
    Game *game = game_begin(state, BEFORE);
    game->world->changes.tracked = true;
    Living *ann = add_player(game, "Ann");
    item_equip(game->world, add_item(game, ann, "club"), SLOT_MAIN_HAND);
    effect_add(game->world, ann, definition_in(&game->content->effects, "itchy"), 9, NULL);
    combat_attack(game->world, ann, find_monster(game, "rat"));
    pass_rounds(game, 1);

    reload(game, YARD);
    pass_rounds(game, 200);
    assert_null(ann->combat.fight);
    assert_null(ann->equipment[SLOT_MAIN_HAND]);
    assert_int_equal(arrlen(ann->combat.effects), 0);
    assert_int_equal(arrlen(game->world->changes.destroyed_items), 0);
}

static void a_weapon_that_is_one_no_longer_is_put_away(void **state)
{
    Game *game = game_begin(state, BEFORE);
    Living *ann = add_player(game, "Ann");
    Item *club = add_item(game, ann, "club");
    item_equip(game->world, club, SLOT_MAIN_HAND);
    reload(game, YARD "item 'club' {}");
    assert_null(ann->equipment[SLOT_MAIN_HAND]);
    assert_ptr_equal(ann->items, club);
}

static void a_class_in_use_cannot_be_dropped(void **state)
{
    Game *game = game_begin(state, YARD "class 'monk' {}");
    Content *next = load_or_fail(YARD);
    add_player(game, "Ann");
    assert_null(game_player_left_classless(game->world, next));
    const Living *bob = add_player_of_class(game, "Bob", "monk");
    assert_ptr_equal(game_player_left_classless(game->world, next), bob);
    content_free(next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_fight_goes_on_with_the_new_definitions),
        GAME_TEST(an_idle_monster_takes_its_new_numbers),
        GAME_TEST(a_deleted_room_gives_up_its_players_and_their_things),
        GAME_TEST(what_has_no_template_leaves_memory_but_not_the_store),
        GAME_TEST(a_weapon_that_is_one_no_longer_is_put_away),
        GAME_TEST(a_class_in_use_cannot_be_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
