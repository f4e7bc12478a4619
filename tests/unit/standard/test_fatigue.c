/* Effort, recovery and training. */
#include "duel.h"
#include "fray/combat/fatigue.h"

static int32_t cost_of_an_attack(const Duel *duel)
{
    duel->ann->fatigue.spent = 0;
    combat_engage(duel->world, duel->ann, duel->bob);
    blow_attack(duel->world, duel->ann, duel->bob, &(Position){0});
    return duel->ann->fatigue.spent;
}

static void an_attack_and_each_swing_cost_more_with_weight_and_less_with_dex(void **state)
{
    Duel duel = duel_begin(state, "");
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    assert_int_equal(cost_of_an_attack(&duel), 4 + 5);
    equip(&duel, duel.ann, "knife", SLOT_OFF_HAND);
    assert_int_equal(cost_of_an_attack(&duel), 4 + 5 + 5);
    duel.ann->stats[STAT_DEX] = 16;
    assert_int_equal(cost_of_an_attack(&duel), 1 + 5 + 5);
    add_item(duel.game, duel.ann, "anvil");
    assert_int_equal(cost_of_an_attack(&duel), 1 + 12 + 12);
}

static void there_is_no_cap_but_one_blow_in_twenty_lands(void **state)
{
    Duel duel = duel_begin(state, "");
    duel.ann->fatigue.spent = 50;
    assert_int_equal(swing(&duel, REACH_MELEE).to_hit.fatigue, 0);
    duel.ann->fatigue.spent = 4050;
    duel.bob->skills[SKILL_DODGE] = MAX_SKILL;
    int32_t landed = 0;
    for (int i = 0; i < TRIALS; i++) {
        BlowTerms blow = swing(&duel, REACH_MELEE);
        assert_int_equal(blow.to_hit.fatigue, -1000);
        landed += blow.outcome == BLOW_LANDED;
    }
    assert_probability(landed, TRIALS, 0.05);
}

static void some_recovers_each_round_and_more_when_idle(void **state)
{
    Duel duel = duel_begin(state, "");
    fatigue_spend(duel.world, duel.ann, 100);
    pass_rounds(duel.game, 1);
    assert_int_equal(fatigue_now(duel.world, duel.ann).spent, 100 - 2 - 10);
    pass_rounds(duel.game, 1);
    assert_int_equal(fatigue_now(duel.world, duel.ann).spent, 88 - 2 - 22);
    pass_rounds(duel.game, 10);
    assert_int_equal(fatigue_now(duel.world, duel.ann).spent, 0);
}

static int32_t count_landed(const Duel *duel, Reach distance)
{
    int32_t landed = 0;
    for (int i = 0; i < TRIALS / 4; i++)
        landed += swing(duel, distance).outcome == BLOW_LANDED;
    return landed;
}

static void plain_attacks_level_off_above_half_the_fresh_rate(void **state)
{
    static const char *const HANDS[][2] = {{"sword"}, {"pike"}, {"bow"}, {"sword", "knife"}};
    for (size_t i = 0; i < COUNT_OF(HANDS); i++) {
        Duel duel = duel_begin(state, "tuning { standard = { fatigue = { training_max = 0 } } }");
        duel.bob->tactics.auto_attack = false;
        equip(&duel, duel.ann, HANDS[i][0], SLOT_MAIN_HAND);
        if (HANDS[i][1])
            equip(&duel, duel.ann, HANDS[i][1], SLOT_OFF_HAND);
        int32_t fresh = count_landed(&duel, preferred_reach(duel.ann));

        type(duel.ann, "kill bob");
        pass_rounds(duel.game, 100);
        int32_t level = duel.ann->fatigue.spent;
        pass_rounds(duel.game, 100);
        assert_int_equal(duel.ann->fatigue.spent, level);
        assert_true(fatigue_penalty(duel.world, duel.ann) > 0);
        condition_clear(&duel.bob->combat);
        assert_true(2 * count_landed(&duel, preferred_reach(duel.ann)) >= fresh);
    }
}

static void opponents_see_you_tire_unless_you_conceal_it(void **state)
{
    Duel duel = duel_begin(state, "");
    combat_engage(duel.world, duel.ann, duel.bob);
    fatigue_spend(duel.world, duel.ann, 75);
    assert_has(unread(duel.bob), "Ann looks tired.");
    fatigue_spend(duel.world, duel.ann, 1);
    assert_string_equal(unread(duel.bob), "");

    duel.ann->tactics.conceal_fatigue = true;
    fatigue_spend(duel.world, duel.ann, 50);
    assert_int_equal(duel.ann->fatigue.spent, 75 + 1 + 50 + 1);
    assert_has(unread(duel.ann), "You are exhausted.");
    assert_string_equal(unread(duel.bob), "");
    assert_int_equal(fatigue_apparent(duel.world, duel.ann), FRESH);
}

static void the_limit_grows_with_training_and_falls_back_without(void **state)
{
    Duel duel = duel_begin(state, "");
    duel.ann->stats[STAT_CON] = 14;
    assert_int_equal(fatigue_limit(duel.world, duel.ann), 110);
    fatigue_spend(duel.world, duel.ann, 2000);
    assert_int_equal(fatigue_limit(duel.world, duel.ann), 120);
    pass_rounds(duel.game, 1001);
    assert_int_equal(fatigue_limit(duel.world, duel.ann), 115);
    pass_rounds(duel.game, 5000);
    assert_int_equal(fatigue_limit(duel.world, duel.ann), 110);
    fatigue_spend(duel.world, duel.ann, 100000);
    assert_int_equal(fatigue_limit(duel.world, duel.ann), 160);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(an_attack_and_each_swing_cost_more_with_weight_and_less_with_dex),
        STAGE_TEST(there_is_no_cap_but_one_blow_in_twenty_lands),
        STAGE_TEST(some_recovers_each_round_and_more_when_idle),
        STAGE_TEST(plain_attacks_level_off_above_half_the_fresh_rate),
        STAGE_TEST(opponents_see_you_tire_unless_you_conceal_it),
        STAGE_TEST(the_limit_grows_with_training_and_falls_back_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
