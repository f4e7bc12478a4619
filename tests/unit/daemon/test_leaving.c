/* The queue, and fleeing, rejoining, quitting and halting. */
#include "still.h"

static bool perform(World *world, Living *actor, const Order *order)
{
    NOTIFY(world, actor, "test.order", .amount = order->argument);
    return true;
}

static const Order ORDER = {.perform = perform, .name = "wave"};

static void three_orders_wait_and_one_runs_each_round(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    attack(game, ann, add_monster(game, "rat"));
    for (int i = 0; i < 3; i++)
        assert_true(queue_add(game->world, ann, &ORDER));
    assert_refused(game, queue_add(game->world, ann, &ORDER), "queue.full");
    pass_rounds(game, 2);
    assert_int_equal(count_wording(game, "test.order"), 2);
    queue_clear(game->world, ann);
    pass_rounds(game, 1);
    assert_int_equal(count_wording(game, "test.order"), 2);
}

static void an_order_outside_a_fight_is_its_first_attack(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Order order = ORDER;
    order.target = add_monster(game, "rat")->id;
    assert_true(queue_attack(game->world, ann, &order));
    pass_time(game, 0);
    assert_non_null(ann->combat.fight);
    assert_int_equal(count_wording(game, "test.order"), 1);
    assert_int_equal(turns_of(game, ann), 0);
}

static void fleeing_works_70_times_in_100_and_5_more_for_each_point_of_dex(void **state)
{
    enum { TRIALS = 4000 };
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    for (int lead = -2; lead <= 2; lead += 2) {
        ann->stats[STAT_DEX] = 10 + 2 * lead;
        int64_t escapes = 0;
        for (int i = 0; i < TRIALS; i++) {
            attack(game, ann, rat);
            combat_flee(game->world, ann, NO_DIRECTION);
            escapes += ann->room != rat->room;
            combat_halt(game->world, ann, NULL);
            go_to(game, ann, "yard");
            forget_events(game);
        }
        assert_probability(escapes, TRIALS, 0.70 + 0.05 * lead);
    }
}

static void a_failed_flight_clears_the_queue_and_costs_the_turn(void **state)
{
    Game *game = still_game(state);
    game->content->tuning.flee.min_percent = game->content->tuning.flee.max_percent = 0;
    Living *ann = add_player(game, "Ann");
    attack(game, ann, add_monster(game, "rat"));
    queue_add(game->world, ann, &ORDER);
    for (int i = 0; i < 10; i++)
        combat_flee(game->world, ann, NO_DIRECTION);
    assert_int_equal(count_wording(game, "flee.fails"), 1);
    pass_rounds(game, 1);
    assert_int_equal(turns_of(game, ann), 1);
    assert_int_equal(count_wording(game, "test.order"), 0);
}

static void the_others_fight_on_when_one_flees(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    Fight *fight = attack(game, ann, rat);
    attack(game, bob, rat);
    flee_north(game, bob);
    pass_rounds(game, 2);
    assert_null(bob->combat.fight);
    assert_ptr_equal(ann->combat.fight, fight);
    assert_ptr_equal(rat->combat.fight, fight);
}

static void only_enemy_damage_triggers_wimpy(void **state)
{
    Game *game = still_game(state);
    game->content->tuning.flee.min_percent = 100;
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    ann->tactics.wimpy = 50;
    attack(game, ann, rat);
    hurt(game, ann, ann, 60);
    hurt(game, ann, rat, 1);
    pass_rounds(game, 1);
    assert_non_null(ann->combat.fight);
    hurt(game, rat, ann, 1);
    pass_rounds(game, 1);
    assert_ptr_equal(ann->room, room_called(game, "lane"));
}

static void coming_back_resumes_the_fight_with_earlier_damage_counted(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    hurt(game, ann, rat, 75);
    flee_north(game, ann);
    pass_time(game, seconds(299));
    go_to(game, ann, "yard");
    assert_true(are_foes(game->world, ann, rat));
    hurt(game, bob, rat, 25);
    assert_int_equal(ann->player->exp, 60);
    assert_int_equal(bob->player->exp, 40);
}

static void grudges_and_credit_lapse_after_five_minutes(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    hurt(game, ann, rat, 75);
    flee_north(game, ann);
    pass_time(game, seconds(301));
    go_to(game, ann, "yard");
    assert_null(ann->combat.fight);
    hurt(game, bob, rat, 25);
    assert_int_equal(ann->player->exp, 0);
    assert_int_equal(bob->player->exp, 100);
}

static void logging_in_beside_an_opponent_resumes_the_fight(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    hurt(game, ann, rat, 50);
    combat_retire(game->world, ann);
    pass_time(game, seconds(60));
    assert_null(player_find(game->world, "Ann"));
    ann = add_player(game, "Ann");
    assert_true(are_foes(game->world, ann, rat));
}

static void quitting_waits_for_fifteen_rounds_after_fleeing(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    attack(game, ann, add_monster(game, "rat"));
    assert_int_equal(combat_quit_delay(game->world, ann), TIME_NEVER);
    flee_north(game, ann);
    pass_rounds(game, 14);
    assert_int_equal(combat_quit_delay(game->world, ann), ROUND_MS);
    pass_rounds(game, 1);
    assert_int_equal(combat_quit_delay(game->world, ann), 0);
}

static void a_body_with_no_link_starts_no_fight(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    ann->player->link_dead = true;
    assert_false(combat_attack(game->world, ann, rat));
    assert_non_null(attack(game, rat, ann));
}

static void a_halt_clears_queue_grudges_and_credit(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    hurt(game, ann, rat, 99);
    queue_add(game->world, ann, &ORDER);
    combat_halt(game->world, ann, NULL);
    pass_time(game, 0);
    assert_int_equal(game->world->combat->fight_count, 0);
    assert_int_equal(arrlen(ann->combat.queue), 0);
    assert_null(feud_between(game->world, ann, rat));
    assert_int_equal(combat_quit_delay(game->world, ann), 0);
    hurt(game, add_player(game, "Bob"), rat, 1);
    assert_int_equal(ann->player->exp, 0);
}

static void a_players_halt_counts_as_fleeing(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    attack(game, ann, rat);
    combat_halt(game->world, rat, ann);
    pass_time(game, 0);
    assert_int_equal(combat_quit_delay(game->world, ann), 15 * ROUND_MS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(three_orders_wait_and_one_runs_each_round),
        GAME_TEST(an_order_outside_a_fight_is_its_first_attack),
        GAME_TEST(fleeing_works_70_times_in_100_and_5_more_for_each_point_of_dex),
        GAME_TEST(a_failed_flight_clears_the_queue_and_costs_the_turn),
        GAME_TEST(the_others_fight_on_when_one_flees),
        GAME_TEST(only_enemy_damage_triggers_wimpy),
        GAME_TEST(coming_back_resumes_the_fight_with_earlier_damage_counted),
        GAME_TEST(grudges_and_credit_lapse_after_five_minutes),
        GAME_TEST(logging_in_beside_an_opponent_resumes_the_fight),
        GAME_TEST(quitting_waits_for_fifteen_rounds_after_fleeing),
        GAME_TEST(a_body_with_no_link_starts_no_fight),
        GAME_TEST(a_halt_clears_queue_grudges_and_credit),
        GAME_TEST(a_players_halt_counts_as_fleeing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
