#include "fray/base/memory.h"
#include "support/game.h"

static const char WORLD[] = "room 'yard' { start = true }"
                            "item 'bag' { capacity = 50, weight = 2 } item 'stone' { weight = 5 }";

static void every_stat_is_4d6_without_the_lowest(void **state)
{
    enum { CHARACTERS = 40000 };
    static const int WAYS[] = {1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21};
    int64_t counts[STAT_COUNT][19] = {{0}};
    Dice dice = {1};
    for (int i = 0; i < CHARACTERS; i++) {
        int32_t stats[STAT_COUNT];
        roll_stats(&dice, stats);
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            counts[stat][stats[stat]]++;
    }
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        for (size_t i = 0; i < COUNT_OF(WAYS); i++)
            assert_probability(counts[stat][3 + i], CHARACTERS, WAYS[i] / 1296.0);
}

static void modifiers_round_down(void **state)
{
    static const int MODIFIERS[] = {-4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4};
    for (int score = 3; score <= 18; score++)
        assert_int_equal(stat_modifier(score), MODIFIERS[score - 3]);
}

static void a_name_is_2_to_20_letters(void **state)
{
    char name[MAX_NAME_LENGTH + 1];
    assert_true(player_name_normalise("aNN", name));
    assert_string_equal(name, "Ann");
    const char *cases[] = {"", "A", "Ann1", "Ann Lee", "Zoë", "abcdefghijklmnopqrstu"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_false(player_name_normalise(cases[i], name));
}

static void one_payout_may_raise_several_levels(void **state)
{
    Game *game = game_begin(state, WORLD);
    Living *ann = add_player(game, "Ann");
    player_gain_exp(game->world, ann, exp_for_level(&game->content->tuning, 4) - 1);
    assert_int_equal(ann->level, 3);
    assert_int_equal(ann->max_hp, 100 + 2 * ann->player->class_def->hp_per_level);
    player_gain_exp(game->world, ann, 1);
    assert_int_equal(ann->level, 4);
    assert_int_equal(count_events(game, EVENT_LEVEL), 3);
}

static void load_follows_items_in_and_out_of_bags(void **state)
{
    Game *game = game_begin(state, WORLD);
    Living *ann = add_player(game, "Ann");
    Item *bag = add_item(game, ann, "bag");
    Item *stone = add_item(game, ann, "stone");
    item_put_inside(game->world, stone, bag);
    assert_int_equal(ann->load, 7);

    ItemId id = stone->id;
    item_destroy(game->world, bag);
    assert_int_equal(ann->load, 0);
    assert_null(item_find(game->world, id));
}

static void gold_stays_within_its_bounds(void **state)
{
    Game *game = game_begin(state, WORLD);
    Living *ann = add_player(game, "Ann");
    assert_int_equal(living_add_gold(game->world, ann, -1), 0);
    assert_int_equal(living_add_gold(game->world, ann, MAX_GOLD - 1), MAX_GOLD - 1);
    assert_int_equal(living_add_gold(game->world, ann, MAX_GOLD), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stat_is_4d6_without_the_lowest),
        cmocka_unit_test(modifiers_round_down),
        cmocka_unit_test(a_name_is_2_to_20_letters),
        GAME_TEST(one_payout_may_raise_several_levels),
        GAME_TEST(load_follows_items_in_and_out_of_bags),
        GAME_TEST(gold_stays_within_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
