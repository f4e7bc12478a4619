/* Starting, joining, merging, splitting and ending. */
#include "fray/world/party.h"
#include "still.h"

static void a_room_holds_separate_fights_with_their_own_messages(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *cat = add_player(game, "Cat");
    Living *rat = add_monster(game, "rat");
    Fight *first = attack(game, ann, rat);
    assert_ptr_not_equal(first, attack(game, bob, add_monster(game, "rat")));
    hurt(game, ann, rat, 1);
    assert_int_equal(count_seen(game, ann, "damage.dealt"), 1);
    assert_int_equal(count_seen(game, bob, "damage.dealt"), 0);
    assert_int_equal(count_seen(game, cat, "damage.dealt"), 0);
    assert_int_equal(count_seen(game, cat, "attack.begins"), 2);

    fight_watch(cat, first);
    hurt(game, ann, rat, 100);
    assert_int_equal(count_seen(game, cat, "damage.dealt"), 1);
    assert_int_equal(count_seen(game, bob, "death.killed"), 1);
    assert_null(cat->player->watching);
    assert_int_equal(game->world->combat->fight_count, 1);
}

static void attacking_a_combatant_joins_its_fight(void **state)
{
    Game *game = still_game(state);
    Living *rat = add_monster(game, "rat");
    Fight *fight = attack(game, add_player(game, "Ann"), rat);
    assert_ptr_equal(attack(game, add_player(game, "Bob"), rat), fight);
    assert_int_equal(count_events(game, EVENT_FIGHT_JOIN), 1);
}

static void healing_a_combatant_joins_its_fight(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Fight *fight = attack(game, ann, add_monster(game, "rat"));
    combat_heal(game->world, ann, bob, 5, NULL);
    assert_ptr_equal(bob->combat.fight, fight);
}

static void a_healer_takes_on_foes_in_order_whatever_grudges_have_run_out(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *first = add_monster(game, "rat");
    Living *second = add_monster(game, "rat");
    attack(game, add_player(game, "Cat"), second);
    attack(game, ann, second);
    fight_leave(game->world, ann);
    attack(game, ann, first);
    feud_between(game->world, ann, second)->expires = 0;
    attack(game, ann, second);

    combat_heal(game->world, ann, bob, 5, NULL);
    assert_int_equal(bob->combat.foe_count, 2);
    assert_ptr_equal(bob->combat.feuds->opponent, first);
}

static void merged_fights_keep_the_older_and_nobody_acts_twice(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    Fight *older = attack(game, ann, rat);
    pass_time(game, ROUND_MS - 1);
    attack(game, bob, add_monster(game, "rat"));
    assert_ptr_equal(attack(game, bob, rat), older);
    assert_int_equal(game->world->combat->fight_count, 1);
    pass_time(game, 1);
    assert_int_equal(turns_of(game, ann), 2);
    assert_int_equal(turns_of(game, bob), 1);
    pass_rounds(game, 1);
    assert_int_equal(turns_of(game, bob), 2);
}

static void groups_that_come_apart_split_at_the_rounds_end(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *link = add_monster(game, "rat");
    attack(game, ann, add_monster(game, "rat"));
    attack(game, bob, add_monster(game, "rat"));
    attack(game, ann, link);
    attack(game, bob, link);
    hurt(game, ann, link, 100);
    assert_ptr_equal(ann->combat.fight, bob->combat.fight);
    pass_rounds(game, 1);
    assert_ptr_not_equal(ann->combat.fight, bob->combat.fight);
    assert_int_equal(arrlen(bob->combat.fight->members), 2);
    assert_int_equal(count_events(game, EVENT_FIGHT_SPLIT), 1);
}

static void a_fight_ends_after_ten_quiet_rounds(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    attack(game, ann, add_monster(game, "rat"));
    pass_rounds(game, 8);
    assert_non_null(ann->combat.fight);
    pass_rounds(game, 1);
    assert_null(ann->combat.fight);
}

static void the_starter_goes_first_83_and_a_half_times_in_100(void **state)
{
    enum { TRIALS = 100000 };
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Fight *fight = attack(game, ann, add_monster(game, "rat"));
    for (fight->round = 1; fight->round <= 2; fight->round++) {
        int64_t firsts = 0;
        for (int i = 0; i < TRIALS; i++) {
            fight_roll_initiative(game->world, fight);
            firsts += SAME_ID(fight->order[0], ann->id);
        }
        assert_probability(firsts, TRIALS, fight->round == 1 ? 0.835 : 0.5);
    }
}

static void the_quick_go_before_the_slow_in_a_crowd_of_any_size(void **state)
{
    enum { BEYOND_A_D20 = 42 };
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    ann->stats[STAT_DEX] = 0;
    for (int32_t rats = 1; rats <= 120; rats++) {
        Living *rat = add_monster(game, "rat");
        rat->stats[STAT_DEX] = rats % 3 * BEYOND_A_D20;
        combat_attack(game->world, rat, ann);
        Fight *fight = ann->combat.fight;
        fight->round = 2;
        fight_roll_initiative(game->world, fight);
        assert_int_equal(arrlen(fight->order), rats + 1);
        int32_t last = INT32_MAX;
        ARRAY_EACH(id, fight->order) {
            int32_t dexterity = living_find(game->world, *id)->stats[STAT_DEX];
            assert_true(dexterity <= last);
            last = dexterity;
        }
    }
}

static void a_sleeper_acts_last_and_is_not_told_of_the_start(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    ann->stats[STAT_DEX] = MAX_STAT;
    ann->posture = POSTURE_SLEEPING;
    Living *rat = add_monster(game, "rat");
    assert_true(SAME_ID(attack(game, rat, ann)->order[0], rat->id));
    assert_int_equal(count_seen(game, ann, "attack.begins"), 0);
    assert_int_equal(ann->posture, POSTURE_STANDING);
}

static void a_grudge_rules_out_surprise(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *rat = add_monster(game, "rat");
    ann->stealth = 99;
    combat_attack(game->world, ann, rat);
    assert_ptr_equal(feud_between(game->world, ann, rat)->unaware, rat);
    fight_end(game->world, ann->combat.fight);
    ann->stealth = 99;
    combat_attack(game->world, ann, rat);
    assert_null(feud_between(game->world, ann, rat)->unaware);
}

static void attacking_anew_gives_no_extra_turn(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    for (int i = 0; i < 5; i++) {
        Living *rat = add_monster(game, "rat");
        attack(game, ann, rat);
        hurt(game, ann, rat, 100);
        pass_time(game, ROUND_MS / 10);
    }
    assert_int_equal(turns_of(game, ann), 1);
}

static void the_rules_of_the_room_and_of_allies_hold(void **state)
{
    Game *game = still_game(state);
    World *world = game->world;
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = add_monster(game, "rat");
    assert_refused(game, combat_attack(world, ann, ann), "attack.self");
    assert_refused(game, combat_attack(world, ann, bob), "attack.no_pvp");
    assert_int_equal(hurt(game, ann, bob, 5), 0);
    go_to(game, ann, "chapel");
    assert_refused(game, combat_attack(world, ann, rat), "attack.gone");
    go_to(game, rat, "chapel");
    assert_refused(game, combat_attack(world, rat, ann), "attack.peaceful");
    go_to(game, ann, "pit");
    go_to(game, bob, "pit");
    party_add(world, ann, bob);
    assert_refused(game, combat_attack(world, ann, bob), "attack.ally");
    party_remove(world, bob);
    assert_non_null(attack(game, ann, bob));
}

static void an_aggressive_monster_attacks_after_two_to_four_seconds(void **state)
{
    Game *game = still_game(state);
    add_monster(game, "wolf");
    Living *ann = add_player(game, "Ann");
    pass_time(game, 1999);
    assert_null(ann->combat.fight);
    pass_time(game, 2001);
    assert_non_null(ann->combat.fight);
}

static void a_passive_monster_is_a_combatant_with_no_turns(void **state)
{
    Game *game = still_game(state);
    Living *dummy = add_monster(game, "dummy");
    attack(game, add_player(game, "Ann"), dummy);
    pass_rounds(game, 3);
    assert_non_null(dummy->combat.fight);
    assert_int_equal(turns_of(game, dummy), 0);
}

static void a_crowd_sees_its_own_blows_and_a_summary(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *bob = add_player(game, "Bob");
    Living *rat = NULL;
    for (int i = 0; i < 11; i++)
        attack(game, ann, rat = add_monster(game, "rat"));
    attack(game, bob, rat);
    hurt(game, ann, rat, 1);
    pass_rounds(game, 1);
    assert_int_equal(count_seen(game, ann, "damage.dealt"), 1);
    assert_int_equal(count_seen(game, bob, "damage.dealt"), 0);
    assert_int_equal(count_seen(game, bob, "fight.crowd"), 1);
}

static void the_worst_threat_is_the_default_target(void **state)
{
    Game *game = still_game(state);
    Living *ann = add_player(game, "Ann");
    Living *weak = add_monster(game, "rat");
    Living *senior = add_monster(game, "rat");
    senior->level = 5;
    attack(game, weak, ann);
    attack(game, senior, ann);
    assert_ptr_equal(turn_choose_target(game->world, ann), senior);
    ann->combat.target = NULL;
    hurt(game, weak, ann, 3);
    assert_ptr_equal(turn_choose_target(game->world, ann), weak);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_room_holds_separate_fights_with_their_own_messages),
        GAME_TEST(attacking_a_combatant_joins_its_fight),
        GAME_TEST(healing_a_combatant_joins_its_fight),
        GAME_TEST(a_healer_takes_on_foes_in_order_whatever_grudges_have_run_out),
        GAME_TEST(merged_fights_keep_the_older_and_nobody_acts_twice),
        GAME_TEST(groups_that_come_apart_split_at_the_rounds_end),
        GAME_TEST(a_fight_ends_after_ten_quiet_rounds),
        GAME_TEST(the_starter_goes_first_83_and_a_half_times_in_100),
        GAME_TEST(the_quick_go_before_the_slow_in_a_crowd_of_any_size),
        GAME_TEST(a_sleeper_acts_last_and_is_not_told_of_the_start),
        GAME_TEST(a_grudge_rules_out_surprise),
        GAME_TEST(attacking_anew_gives_no_extra_turn),
        GAME_TEST(the_rules_of_the_room_and_of_allies_hold),
        GAME_TEST(an_aggressive_monster_attacks_after_two_to_four_seconds),
        GAME_TEST(a_passive_monster_is_a_combatant_with_no_turns),
        GAME_TEST(a_crowd_sees_its_own_blows_and_a_summary),
        GAME_TEST(the_worst_threat_is_the_default_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
