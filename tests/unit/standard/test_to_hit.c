/* Whether a swing is on target: two weapons, reach, size, surprise and skill. */
#include "duel.h"

static const char *const WEAPONS[REACH_COUNT] = {"sword", "pike", "bow"};

static int32_t count_on_target(const Duel *duel, Reach distance)
{
    int32_t count = 0;
    for (int i = 0; i < TRIALS; i++)
        count += swing(duel, distance).outcome != BLOW_MISSED;
    return count;
}

static void fresh_equals_hit_98_90_and_65_times_in_100(void **state)
{
    static const double CHANCES[REACH_COUNT] = {0.98, 0.90, 0.65};
    Duel duel = duel_begin(state, "");
    for (Reach reach = 0; reach < REACH_COUNT; reach++) {
        equip(&duel, duel.ann, WEAPONS[reach], SLOT_MAIN_HAND);
        assert_probability(count_on_target(&duel, reach), TRIALS, CHANCES[reach]);
    }
}

static void each_cell_of_the_reach_table(void **state)
{
    enum { CANNOT_REACH = 1 };
    static const int32_t CELLS[REACH_COUNT][REACH_COUNT] = {
        {0, -20, CANNOT_REACH}, {-20, 0, CANNOT_REACH}, {-40, -20, 0}};
    Duel duel = duel_begin(state, "");
    for (Reach weapon = 0; weapon < REACH_COUNT; weapon++) {
        equip(&duel, duel.ann, WEAPONS[weapon], SLOT_MAIN_HAND);
        for (Reach distance = 0; distance < REACH_COUNT; distance++) {
            BlowTerms blow = swing(&duel, distance);
            assert_int_equal(blow.outcome == BLOW_NONE ? CANNOT_REACH : blow.to_hit.reach,
                             CELLS[weapon][distance]);
        }
    }
}

static void each_cell_of_the_two_weapons_table(void **state)
{
    static const struct {
        int32_t skill, main_hand, off_hand, while_parrying;
    } ROWS[] = {{0, 15, 40, 6}, {9, 15, 40, 6}, {10, 10, 30, 4}, {35, 5, 15, 2},
                {60, 0, 5, 0},  {89, 0, 5, 0},  {90, 0, 2, 0}};
    Duel duel = duel_begin(state, "");
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    equip(&duel, duel.ann, "knife", SLOT_OFF_HAND);
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        duel.ann->skills[SKILL_TWO_WEAPONS] = ROWS[i].skill;
        duel.ann->tactics.defence = DEFENCE_AUTO;
        assert_int_equal(-swing(&duel, REACH_MELEE).to_hit.weapons, ROWS[i].main_hand);
        assert_int_equal(-swing_with(&duel, REACH_MELEE, (Strike){.off_hand = true}).to_hit.weapons,
                         ROWS[i].off_hand);
        duel.ann->tactics.defence = DEFENCE_PARRY;
        assert_int_equal(-swing(&duel, REACH_MELEE).to_hit.weapons, ROWS[i].while_parrying);
    }
}

static void a_shield_or_a_lone_left_hand_has_no_penalty(void **state)
{
    Duel duel = duel_begin(state, "");
    equip(&duel, duel.ann, "knife", SLOT_OFF_HAND);
    assert_int_equal(swing(&duel, REACH_MELEE).to_hit.weapons, 0);
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    equip(&duel, duel.ann, "shield", SLOT_OFF_HAND);
    assert_int_equal(swing(&duel, REACH_MELEE).to_hit.weapons, 0);
}

static int32_t swings_in_an_attack(const Duel *duel, Living *target, Reach distance)
{
    combat_engage(duel->world, duel->ann, target);
    forget_events(duel->game);
    blow_attack(duel->world, duel->ann, target, &(Position){.distance = distance});
    return count_swings(duel, duel->ann);
}

static void two_weapons_swing_twice_if_each_can(void **state)
{
    Duel duel = duel_begin(state, "tuning { standard = { to_hit = { lucky_percent = 100 } } }"
                                  "monster 'gnat' { hp = 1 }");
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    equip(&duel, duel.ann, "knife", SLOT_OFF_HAND);
    assert_int_equal(swings_in_an_attack(&duel, duel.bob, REACH_MELEE), 2);
    assert_int_equal(swings_in_an_attack(&duel, add_monster(duel.game, "gnat"), REACH_MELEE), 1);
    assert_int_equal(count_events(duel.game, EVENT_DEATH), 1);

    equip(&duel, duel.ann, "bow", SLOT_OFF_HAND);
    assert_int_equal(preferred_reach(duel.ann), REACH_RANGED);
    assert_int_equal(swings_in_an_attack(&duel, duel.bob, REACH_RANGED), 1);
    duel.ann->tactics.defence = DEFENCE_PARRY;
    assert_int_equal(preferred_reach(duel.ann), REACH_MELEE);
    assert_int_equal(swings_in_an_attack(&duel, duel.bob, REACH_MELEE), 1);
}

static void bigger_targets_are_easier(void **state)
{
    Duel duel = duel_begin(state, "");
    for (Size size = 0; size < SIZE_COUNT; size++) {
        duel.bob->size = size;
        assert_int_equal(swing(&duel, REACH_MELEE).to_hit.size, 5 * ((int)size - SIZE_MEDIUM));
    }
}

static void the_general_modifier_counts_in_all_three_rolls(void **state)
{
    Duel duel = duel_begin(state, "");
    afflict(&duel, duel.ann, "drunk", 5);
    afflict(&duel, duel.bob, "blessed", 5);
    BlowTerms blow = swing_on_target(&duel, REACH_MELEE);
    assert_int_equal(blow.to_hit.general, -25);
    assert_int_equal(blow.attack.general, -5);
    assert_int_equal(blow.defence.general, 3);
    assert_probability(count_on_target(&duel, REACH_MELEE), TRIALS, 0.73);
}

static void surprise_triples_only_a_positive_modifier_and_meets_no_defence(void **state)
{
    Duel duel = duel_begin(state, "");
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    duel.bob->posture = POSTURE_SLEEPING;
    BlowTerms blow = swing_on_target(&duel, REACH_RANGED);
    assert_int_equal(blow.to_hit.total, blow.to_hit.die + 3 * 15);
    assert_int_equal(blow.outcome, BLOW_LANDED);
    assert_int_equal(blow.style, DEFENCE_AUTO);

    blow = swing(&duel, REACH_MELEE);
    assert_int_equal(blow.to_hit.total, blow.to_hit.die + 15 - 40);
}

static void the_first_swing_makes_its_target_aware(void **state)
{
    Duel duel = duel_begin(state, "");
    duel.ann->stealth = 100;
    assert_true(swing(&duel, REACH_MELEE).unaware);
    assert_false(swing(&duel, REACH_MELEE).unaware);
}

static void skill_narrows_the_die_around_the_same_mean(void **state)
{
    Duel duel = duel_begin(state, "");
    /* The variance of a d100 is 833, and that of the mean of two is half of it. */
    static const int32_t VARIANCES[] = {833, 625, 417};
    for (int32_t i = 0; i < 3; i++) {
        duel.ann->skills[SKILL_MELEE] = 50 * i;
        int64_t sum = 0;
        double squares = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            int32_t die = swing(&duel, REACH_MELEE).to_hit.die;
            assert_in_range(die, 1, 100);
            sum += die;
            squares += (die - 50.5) * (die - 50.5);
        }
        assert_in_range(10 * sum / TRIALS, 505 - 18, 505 + 18);
        assert_in_range((int64_t)squares / TRIALS, VARIANCES[i] - 50, VARIANCES[i] + 50);
    }
}

static void skills_grow_with_use_as_far_as_the_level_allows(void **state)
{
    Duel duel = duel_begin(state, "GROWTH = 30");
    int32_t grown = 0;
    for (int i = 0; i < TRIALS; i++) {
        duel.ann->skills[SKILL_MELEE] = 0;
        swing(&duel, REACH_MELEE);
        grown += duel.ann->skills[SKILL_MELEE];
    }
    assert_probability(grown, TRIALS, 0.40 * 0.30);
    assert_int_equal(duel.bob->skills[SKILL_DODGE], 40);
    assert_int_equal(duel.bob->skills[SKILL_PARRY], 0);

    duel.bob->level = 2;
    count_on_target(&duel, REACH_MELEE);
    assert_int_equal(duel.bob->skills[SKILL_DODGE], 46);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(fresh_equals_hit_98_90_and_65_times_in_100),
        STAGE_TEST(each_cell_of_the_reach_table),
        STAGE_TEST(each_cell_of_the_two_weapons_table),
        STAGE_TEST(a_shield_or_a_lone_left_hand_has_no_penalty),
        STAGE_TEST(two_weapons_swing_twice_if_each_can),
        STAGE_TEST(bigger_targets_are_easier),
        STAGE_TEST(the_general_modifier_counts_in_all_three_rolls),
        STAGE_TEST(surprise_triples_only_a_positive_modifier_and_meets_no_defence),
        STAGE_TEST(the_first_swing_makes_its_target_aware),
        STAGE_TEST(skill_narrows_the_die_around_the_same_mean),
        STAGE_TEST(skills_grow_with_use_as_far_as_the_level_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
