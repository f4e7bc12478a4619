/* Death, points, exp and corpses. */
#include "fray/base/memory.h"
#include "fray/combat/corpse.h"
#include "fray/combat/effects.h"
#include "fray/world/party.h"
#include "still.h"

static Item *newest_corpse(const Game *game, const char *room)
{
    Item *corpse = room_called(game, room)->items;
    assert_true(corpse && corpse->def == game->content->corpse);
    return corpse;
}

static void fester(Game *game, Living *victim, Living *source)
{
    effect_add(game->world, victim, definition_in(&game->content->effects, "festering"), 20,
               source);
}

static void points_are_80_for_health_removed_and_20_for_the_kill(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    hurt(game, ann, rat, 90);
    assert_int_equal(hurt(game, bob, rat, 1000), 10);
    assert_int_equal(ann->player->exp, 72);
    assert_int_equal(bob->player->exp, 28);
    assert_int_equal(bob->player->lifetime.kills, 1);
    assert_int_equal(ann->player->lifetime.damage_given, 90);
    assert_null(corpse_barred_by(game->world, newest_corpse(game, "yard"), ann));
    assert_string_equal(corpse_barred_by(game->world, newest_corpse(game, "yard"), bob), "Ann");
}

static void healing_removes_credit_in_proportion(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    hurt(game, ann, rat, 50);
    combat_heal(game->world, rat, NULL, 25, NULL);
    hurt(game, bob, rat, 75);
    assert_int_equal(ann->player->exp, 20);
    assert_int_equal(bob->player->exp, 80);
}

static void a_party_shares_among_those_who_took_part(void **state)
{
    Game *game = still_game(state);
    Living *party[] = {add_player(game, "Ann"), add_player(game, "Bob"), add_player(game, "Cat"),
                       add_player(game, "Dan")};
    for (size_t i = 1; i < COUNT_OF(party); i++)
        party_add(game->world, party[0], party[i]);
    Living *rat = add_monster(game, "rat");
    attack(game, party[0], rat);
    attack(game, rat, party[1]);
    combat_heal(game->world, party[1], party[2], 1, NULL);
    hurt(game, party[0], rat, 100);
    const int64_t shares[] = {34, 33, 33, 0};
    for (size_t i = 0; i < COUNT_OF(party); i++) {
        assert_int_equal(party[i]->player->exp, shares[i]);
        assert_null(corpse_barred_by(game->world, newest_corpse(game, "yard"), party[i]));
    }
    assert_int_equal(party[0]->party->tally.exp, 100);
}

static void pets_and_poison_earn_what_their_master_would(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *pet = add_monster(game, "rat");
    pet_set_owner(game->world, pet, ann->id);
    hurt(game, pet, add_monster(game, "rat"), 100);
    assert_int_equal(ann->player->exp, 100);
    fester(game, add_monster(game, "rat"), ann);
    pass_rounds(game, 11);
    assert_int_equal(ann->player->exp, 200);
}

static void shares_of_the_dead_and_of_monsters_go_to_nobody(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    hurt(game, ann, rat, 25);
    hurt(game, add_monster(game, "rat"), rat, 25);
    hurt(game, rat, ann, 100);
    hurt(game, bob, rat, 50);
    assert_int_equal(ann->player->exp, 0);
    assert_int_equal(bob->player->exp, 60);
}

static void players_pets_and_summoned_creatures_pay_nothing(void **state)
{
    Game *game = still_game(state);
    Living *victims[] = {add_monster(game, "rat"), add_monster(game, "rat"),
                         add_player(game, "Bob")};
    Living *ann = add_player(game, "Ann");
    victims[0]->summoned = true;
    pet_set_owner(game->world, victims[1], victims[2]->id);
    go_to(game, ann, "pit");
    for (size_t i = 0; i < COUNT_OF(victims); i++) {
        go_to(game, victims[i], "pit");
        hurt(game, ann, victims[i], 100);
    }
    assert_int_equal(count_events(game, EVENT_DEATH), 3);
    assert_int_equal(ann->player->exp, 0);
}

static void a_tie_gives_the_corpse_to_the_first_attacker(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    hurt(game, bob, rat, 40);
    hurt(game, ann, rat, 40);
    hurt(game, NULL, rat, 20);
    assert_string_equal(corpse_barred_by(game->world, newest_corpse(game, "yard"), ann), "Bob");
}

static void a_claim_lapses_by_leaving_by_fighting_or_in_a_minute(void **state)
{
    for (int way = 0; way < 3; way++) {
        Game *game = still_game(state);
        Living *ann = add_player(game, "Ann");
        Living *bob = add_player(game, "Bob");
        hurt(game, ann, add_monster(game, "rat"), 100);
        const Item *corpse = newest_corpse(game, "yard");
        pass_time(game, seconds(59));
        assert_non_null(corpse_barred_by(game->world, corpse, bob));
        if (way == 0)
            go_to(game, ann, "lane");
        else if (way == 1)
            attack(game, ann, add_monster(game, "rat"));
        else
            pass_time(game, seconds(1));
        assert_null(corpse_barred_by(game->world, corpse, bob));
    }
}

static void ownership_can_be_turned_off(void **state)
{
    Game *game = still_game(state);
    game->content->tuning.corpse.claim_seconds = 0;
    hurt(game, add_player(game, "Ann"), add_monster(game, "rat"), 100);
    assert_null(
        corpse_barred_by(game->world, newest_corpse(game, "yard"), add_player(game, "Bob")));
}

static void a_dead_player_wakes_at_the_start_and_owns_a_lasting_corpse(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    Item *tooth = add_item(game, ann, "tooth");
    ann->level = 4;
    ann->gold = 9;
    go_to(game, ann, "lane");
    go_to(game, rat, "lane");
    hurt(game, rat, ann, 100);
    assert_ptr_equal(ann->room, room_called(game, "yard"));
    assert_int_equal(ann->hp, 25);
    assert_int_equal(ann->gold, 0);

    go_to(game, ann, "lane");
    assert_null(ann->combat.fight);
    pass_time(game, seconds(100000));
    const Item *corpse = newest_corpse(game, "lane");
    assert_ptr_equal(tooth->container, corpse);
    assert_int_equal(corpse->gold, 9);
    assert_null(corpse_barred_by(game->world, corpse, ann));
    assert_string_equal(corpse_barred_by(game->world, corpse, add_player(game, "Bob")), "Ann");
}

static void a_beginner_keeps_their_gear(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    const Item *tooth = add_item(game, ann, "tooth");
    ann->level = 3;
    hurt(game, NULL, ann, 100);
    assert_ptr_equal(tooth->holder, ann);
}

static bool kill_target(World *world, Living *actor, const Order *order)
{
    combat_damage(world, living_find(world, order->target), &(Damage){.amount = 100});
    return true;
}

static void each_survivor_acts_once_whoever_dies_in_mid_round(void **state)
{
    enum { RATS = 4, KILLER = 1 };
    for (int victim = 0; victim < RATS; victim++) {
        Game *game = still_game(state);
        Living *ann = add_player(game, "Ann");
        Living *rats[RATS];
        for (int i = 0; i < RATS; i++) {
            rats[i] = add_monster(game, "rat");
            rats[i]->stats[STAT_DEX] = i == 0 ? MAX_STAT : i == KILLER ? 55 : 1;
            attack(game, rats[i], ann);
        }
        queue_add(game->world, rats[KILLER], &(Order){kill_target, .target = rats[victim]->id});
        forget_events(game);
        pass_rounds(game, 1);
        assert_int_equal(count_events(game, EVENT_DEATH), 1);
        assert_int_equal(turns_of(game, ann), 1);
        for (int i = 0; i < RATS; i++)
            if (i != victim && i != KILLER)
                assert_int_equal(turns_of(game, rats[i]), 1);
    }
}

static void the_dead_take_no_more_damage(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    fester(game, rat, ann);
    const Damage blow = {.attacker = ann, .amount = 100};
    assert_int_equal(combat_damage(game->world, rat, &blow), 100);
    assert_int_equal(combat_damage(game->world, rat, &blow), 0);
    pass_rounds(game, 3);
    assert_int_equal(count_events(game, EVENT_DEATH), 1);
    assert_int_equal(count_events(game, EVENT_PAYOUT), 1);
    assert_null(newest_corpse(game, "yard")->next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(points_are_80_for_health_removed_and_20_for_the_kill),
        GAME_TEST(healing_removes_credit_in_proportion),
        GAME_TEST(a_party_shares_among_those_who_took_part),
        GAME_TEST(pets_and_poison_earn_what_their_master_would),
        GAME_TEST(shares_of_the_dead_and_of_monsters_go_to_nobody),
        GAME_TEST(players_pets_and_summoned_creatures_pay_nothing),
        GAME_TEST(a_tie_gives_the_corpse_to_the_first_attacker),
        GAME_TEST(a_claim_lapses_by_leaving_by_fighting_or_in_a_minute),
        GAME_TEST(ownership_can_be_turned_off),
        GAME_TEST(a_dead_player_wakes_at_the_start_and_owns_a_lasting_corpse),
        GAME_TEST(a_beginner_keeps_their_gear),
        GAME_TEST(each_survivor_acts_once_whoever_dies_in_mid_round),
        GAME_TEST(the_dead_take_no_more_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
