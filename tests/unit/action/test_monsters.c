#include "fray/action/game.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/combat/travel.h"
#include "stage.h"

static const char WORLD[] =
    "tuning { flee = { percent = 100 } } "
    "room 'home' { start = true } "
    "room 'den' { exits = { east = 'wood' }, monsters = { 'wolf' } } "
    "room 'wood' { exits = { west = 'den', east = { to = 'hut', door = { state = 'open' } }, "
    "north = 'chapel' } } "
    "room 'hut' { exits = { west = 'wood' } } "
    "room 'chapel' { peaceful = true, exits = { south = 'wood' } } "
    "room 'field' { exits = { east = 'meadow', west = 'porch' }, monsters = { 'hare' } } "
    "room 'meadow' { exits = { west = 'field' } } "
    "room 'porch' { no_wandering = true, exits = { east = 'field' } } "
    "room 'cellar' { reset = 100, monsters = { 'rat', 'ghost' }, "
    "items = { 'bone', { item = 'chest', contents = { 'bone' } } }, "
    "exits = { up = { to = 'stairs', door = {} } } } "
    "room 'stairs' { exits = { down = 'cellar' } } "
    "monster 'wolf' { name = 'a wolf', hp = 10000, damage = '1', hunts = true } "
    "monster 'hare' { name = 'a hare', hp = 10000, damage = '1', wanders = true } "
    "monster 'rat' { name = 'a rat', respawn = 30 } "
    "monster 'ghost' { respawn = 0 } "
    "item 'bone' { name = 'a bone' } "
    "item 'chest' { name = 'a chest', fixed = true, capacity = 9, gold = 5, lid = {} } ";

static void go_to(Game *game, Living *living, const char *room)
{
    combat_move(game->world, living, room_called(game, room), NO_DIRECTION);
}

static bool is_idle(const Game *game)
{
    return timers_next_due(&game->world->timers) == TIME_NEVER;
}

static Living *provoke_wolf_and_flee(Game *game, Living *player)
{
    Living *wolf = find_monster(game, "wolf");
    go_to(game, player, "den");
    combat_attack(game->world, player, wolf);
    assert_has(type(player, "east"), "You flee east!");
    return wolf;
}

static void a_monster_comes_back_after_its_time(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    go_to(game, ann, "cellar");
    combat_damage(game->world, find_monster(game, "rat"), &(Damage){.amount = 1000});
    combat_damage(game->world, find_monster(game, "ghost"), &(Damage){.amount = 1000});
    pass_time(game, seconds(30) - 1);
    assert_null(find_monster(game, "rat"));
    pass_time(game, 1);
    assert_has(unread(ann), "A rat arrives.");
    pass_time(game, seconds(3600));
    assert_int_equal(count_wording(game, "monster.respawn"), 1);
}

static void a_room_resets_once_its_visitor_has_gone(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Room *cellar = room_called(game, "cellar");
    go_to(game, ann, "cellar");
    type(ann, "open chest");
    type(ann, "get all chest");
    type(ann, "get bone");
    type(ann, "open up");
    pass_time(game, seconds(100));
    assert_int_equal(cellar->doors[UP], DOOR_OPEN);
    type(ann, "recall");
    pass_time(game, seconds(100));
    assert_int_equal(cellar->doors[UP], DOOR_CLOSED);
    assert_int_equal(room_called(game, "stairs")->doors[DOWN], DOOR_CLOSED);
    assert_true(is_idle(game));

    go_to(game, ann, "cellar");
    assert_answer(ann, "open chest", "You open a chest.");
    assert_answer(ann, "get all chest",
                  "You take a bone from a chest.\nYou take 5 gold from a chest.");
    assert_answer(ann, "get all", "You pick up a bone.");
}

static void populating_again_doubles_nothing(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Room *cellar = room_called(game, "cellar");
    int64_t serial = game->world->next_item_serial;
    game_populate(game->world);
    room_reset(game->world, cellar);
    assert_int_equal(game->world->next_item_serial, serial);
    assert_int_equal(count_events(game, EVENT_ARRIVAL), 0);
}

static void a_wanderer_moves_only_while_a_player_is_near(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_true(is_idle(game));
    go_to(game, ann, "meadow");
    const Living *hare = find_monster(game, "hare");
    for (int i = 0; i < 100; i++) {
        pass_time(game, seconds(15));
        assert_ptr_not_equal(hare->room, room_called(game, "porch"));
    }
    assert_true(count_seen(game, ann, "move.arrives") > 10);
    type(ann, "recall");
    pass_time(game, seconds(45));
    assert_true(is_idle(game));
}

static void a_wanderer_does_not_walk_out_of_a_fight(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *hare = find_monster(game, "hare");
    go_to(game, ann, "field");
    combat_attack(game->world, ann, hare);
    pass_time(game, seconds(100));
    assert_in_room(game, hare, "field");
}

static void a_hunter_follows_and_takes_up_the_fight(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Living *wolf = provoke_wolf_and_flee(game, ann);
    type(ann, "east");
    pass_rounds(game, 4);
    assert_in_room(game, wolf, "hut");
    assert_has(unread(ann), "A wolf takes up the fight with you again!");
}

static void a_closed_door_or_a_peaceful_room_stops_a_hunter(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Living *wolf = provoke_wolf_and_flee(game, ann);
    type(ann, "east");
    type(ann, "close door");
    pass_rounds(game, 10);
    assert_null(wolf->combat.fight);
    go_to(game, ann, "chapel");
    pass_rounds(game, 10);
    assert_ptr_not_equal(wolf->room, ann->room);
}

static void a_hunter_goes_home_when_its_grudge_ends(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Living *wolf = provoke_wolf_and_flee(game, ann);
    pass_rounds(game, 2);
    assert_in_room(game, wolf, "wood");
    go_to(game, ann, "home");
    pass_time(game, seconds(3600));
    assert_in_room(game, wolf, "den");
    assert_true(is_idle(game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_monster_comes_back_after_its_time),
        STAGE_TEST(a_room_resets_once_its_visitor_has_gone),
        STAGE_TEST(populating_again_doubles_nothing),
        STAGE_TEST(a_wanderer_moves_only_while_a_player_is_near),
        STAGE_TEST(a_wanderer_does_not_walk_out_of_a_fight),
        STAGE_TEST(a_hunter_follows_and_takes_up_the_fight),
        STAGE_TEST(a_closed_door_or_a_peaceful_room_stops_a_hunter),
        STAGE_TEST(a_hunter_goes_home_when_its_grudge_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
