#include <stdlib.h>

#include "fray/base/dice.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "support/game.h"

static void dice_are_read_as_people_write_them(void **state)
{
    const struct {
        const char *text;
        DiceRoll roll;
    } cases[] = {
        {"2d6+1", {2, 6, 1}}, {"d8", {1, 8, 0}}, {" 1D4 - 1 ", {1, 4, -1}}, {"3", {0, 0, 3}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        DiceRoll roll = {0};
        assert_true(dice_parse(cases[i].text, &roll));
        assert_memory_equal(&roll, &cases[i].roll, sizeof roll);
    }
}

static void bad_dice_are_refused(void **state)
{
    const char *cases[] = {"",     "d",    "0d6",    "1d0",          "1d6+",
                           "1d6x", "-1d6", "1001d6", "1d99999999999"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_false(dice_parse(cases[i], &(DiceRoll){0}));
}

static void each_side_of_a_die_is_as_likely(void **state)
{
    enum { ROLLS = 200000 };
    Dice dice = {7};
    int64_t counts[21] = {0};
    for (int i = 0; i < ROLLS; i++)
        counts[dice_die(&dice, 20)]++;
    for (int side = 1; side <= 20; side++)
        assert_probability(counts[side], ROLLS, 0.05);
}

static void a_hundred_splits_three_ways(void **state)
{
    int64_t shares[3];
    apportion(100, (int64_t[]){1, 1, 1}, shares, 3);
    assert_memory_equal(shares, ((int64_t[]){34, 33, 33}), sizeof shares);
}

static void shares_add_up_and_are_within_one_of_fair(void **state)
{
    Dice dice = {1};
    for (int trial = 0; trial < 2000; trial++) {
        int64_t weights[9];
        int64_t shares[9];
        size_t count = (size_t)dice_die(&dice, 9);
        int64_t total = dice_between(&dice, 0, MAX_EXP_REWARD);
        int64_t all_weight = 0;
        for (size_t i = 0; i < count; i++)
            all_weight += weights[i] = dice_between(&dice, i == 0, 1000);
        apportion(total, weights, shares, count);
        int64_t paid = 0;
        for (size_t i = 0; i < count; i++) {
            paid += shares[i];
            assert_true(llabs(shares[i] * all_weight - total * weights[i]) < all_weight);
        }
        assert_int_equal(paid, total);
    }
}

static void a_handle_stays_stale_when_its_slot_is_used_again(void **state)
{
    Pool pool = {0};
    int objects[2];
    Handle first = pool_add(&pool, &objects[0]);
    pool_remove(&pool, first);
    Handle second = pool_add(&pool, &objects[1]);
    assert_int_equal(first.slot, second.slot);
    assert_null(pool_find(&pool, first));
    assert_null(pool_find(&pool, (Handle){0}));
    assert_ptr_equal(pool_find(&pool, second), &objects[1]);
    pool_free(&pool);
}

static void timers_come_due_by_time_and_then_by_start(void **state)
{
    Timers timers = {0};
    Timer all[200] = {0};
    Dice dice = {3};
    for (int change = 0; change < 2000; change++) {
        Timer *timer = &all[dice_die(&dice, COUNT_OF(all)) - 1];
        if (dice_chance(&dice, 20))
            timer_stop(&timers, timer);
        else
            timer_start(&timers, timer, dice_die(&dice, 50), NULL);
    }
    assert_null(timers_take_due(&timers, 0));
    Timer last = {0};
    for (const Timer *timer; (timer = timers_take_due(&timers, 50)); last = *timer)
        assert_true(timer->due > last.due ||
                    (timer->due == last.due && timer->sequence > last.sequence));
    for (size_t i = 0; i < COUNT_OF(all); i++)
        assert_false(timer_is_running(&all[i]));
    timers_free(&timers);
}

static void keywords_match_by_their_beginnings_in_any_case(void **state)
{
    assert_true(text_matches_keywords("RUSTY sw", "a rusty sword"));
    assert_true(text_matches_keywords("ŻÓ", "żółw"));
    assert_false(text_matches_keywords("rusty axe", "a rusty sword"));
    assert_false(text_matches_keywords("", "a rusty sword"));
}

static void printable_text_has_no_controls(void **state)
{
    Buffer out = {0};
    const char dirty[] = "a\x1b[2J\a\r\n\xff\xc2\x9b é";
    text_add_printable(&out, dirty, sizeof dirty - 1);
    assert_string_equal(buffer_text(&out), "a?[2J????? é");
    buffer_free(&out);
}

static void only_a_near_word_is_suggested(void **state)
{
    Suggestion near = {.typed = "weild"};
    Suggestion far = {.typed = "dance"};
    for (const char *const *word = (const char *[]){"wear", "wield", NULL}; *word; word++) {
        suggestion_offer(&near, *word);
        suggestion_offer(&far, *word);
    }
    assert_string_equal(near.best, "wield");
    assert_null(far.best);
}

static void integers_are_whole_and_in_range(void **state)
{
    int64_t value = 0;
    assert_true(parse_integer("-5", -5, 5, &value));
    const char *cases[] = {"", " 1", "1 ", "1.0", "6", "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_false(parse_integer(cases[i], -5, 5, &value));
    assert_int_equal(value, -5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_are_read_as_people_write_them),
        cmocka_unit_test(bad_dice_are_refused),
        cmocka_unit_test(each_side_of_a_die_is_as_likely),
        cmocka_unit_test(a_hundred_splits_three_ways),
        cmocka_unit_test(shares_add_up_and_are_within_one_of_fair),
        cmocka_unit_test(a_handle_stays_stale_when_its_slot_is_used_again),
        cmocka_unit_test(timers_come_due_by_time_and_then_by_start),
        cmocka_unit_test(keywords_match_by_their_beginnings_in_any_case),
        cmocka_unit_test(printable_text_has_no_controls),
        cmocka_unit_test(only_a_near_word_is_suggested),
        cmocka_unit_test(integers_are_whole_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
