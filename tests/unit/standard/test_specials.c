/* Each special, combo and usable item, typed as a player would. Every blow lands, and none is
 * critical. */
#include "duel.h"
#include "fray/combat/fatigue.h"

#define SURE_BLOWS \
    "tuning { standard = { to_hit = { lucky_percent = 100 }, critical = { percent = -100 } } }\n"

/* Ann is of level 10, and has her class's gear. Bob does not fight back. */
static Duel begin_as(void **state, const char *class_id, const char *lua)
{
    Duel duel = duel_begin(state, lua);
    duel.ann->player->class_def = definition_in(&duel.world->content->classes, class_id);
    duel.ann->level = duel.bob->level = 10;
    living_outfit(duel.world, duel.ann, duel.ann->player->class_def->gear);
    duel.bob->tactics.auto_attack = false;
    return duel;
}

/* Types it, and lets its turn come. Returns Ann's last blow. */
static BlowTerms perform(const Duel *duel, const char *line)
{
    forget_events(duel->game);
    type(duel->ann, line);
    if (arrlen(duel->ann->combat.queue))
        pass_rounds(duel->game, 1);
    const RememberedBlow *given = duel->ann->combat.last_given;
    return given ? given->terms : (BlowTerms){0};
}

static void assert_extra_percent(BlowTerms blow, int32_t percent)
{
    int32_t plain = blow.damage.base + blow.damage.weapon + blow.damage.margin;
    int32_t hundredths = plain * percent;
    assert_int_equal(blow.damage.extra, (hundredths + (percent < 0 ? -50 : 50)) / 100);
}

static int32_t rounds_of(const Duel *duel, const Living *living, const char *id)
{
    const Effect *effect = effect_find(living, definition_in(&duel->world->content->effects, id));
    return effect ? effect->rounds : 0;
}

static void each_class_has_at_least_four_with_help(void **state)
{
    Duel duel = duel_begin(state, "");
    ARRAY_EACH(entry, duel.world->content->classes.all) {
        const ClassDef *class_def = duel.ann->player->class_def = *entry;
        assert_true(arrlen(class_def->specials) >= 4);
        ARRAY_EACH(special, class_def->specials)
            assert_has(type(duel.ann, "specials"), (*special)->help);
    }
}

static void stab_opens_a_fight_ignores_armour_and_loves_surprise(void **state)
{
    Duel duel = begin_as(state, "rogue", SURE_BLOWS);
    equip(&duel, duel.bob, "mail", SLOT_BODY);
    afflict(&duel, duel.bob, "braced", 9);
    duel.ann->stealth = 100;
    BlowTerms blow = perform(&duel, "stab bob");
    assert_true(blow.unaware);
    assert_extra_percent(blow, 100);
    assert_int_equal(blow.damage.armour, 0);
    assert_int_equal(count_swings(&duel, duel.ann), 1);
    assert_extra_percent(perform(&duel, "stab"), 20);
}

static void feint_sets_up_stab(void **state)
{
    Duel duel = begin_as(state, "rogue", SURE_BLOWS);
    assert_extra_percent(perform(&duel, "feint bob"), -30);
    BlowTerms blow = perform(&duel, "stab");
    assert_extra_percent(blow, 100);
    assert_int_equal(blow.defence.general, -2);
}

static void scissor_needs_two_weapons_and_sets_up_envenom(void **state)
{
    Duel duel = begin_as(state, "rogue", SURE_BLOWS);
    perform(&duel, "envenom bob");
    assert_int_equal(rounds_of(&duel, duel.bob, "poisoned"), 3);
    pass_rounds(duel.game, 5);

    assert_true(perform(&duel, "scissor").off_hand);
    assert_int_equal(count_swings(&duel, duel.ann), 2);
    assert_true(suffers(&duel, duel.bob, "bleeding"));
    perform(&duel, "envenom");
    assert_int_equal(rounds_of(&duel, duel.bob, "poisoned"),
                     6 - 1); /* one went with the bleeding */

    item_equip(duel.world, duel.ann->equipment[SLOT_OFF_HAND], SLOT_NONE);
    pass_rounds(duel.game, 2);
    perform(&duel, "scissor");
    assert_int_equal(count_wording(duel.game, "special.scissor.one_weapon"), 1);
    assert_int_equal(count_swings(&duel, duel.ann), 1); /* the turn is not lost */
}

static void hamstring_lames(void **state)
{
    Duel duel = begin_as(state, "rogue", SURE_BLOWS);
    perform(&duel, "hamstring bob");
    assert_int_equal(rounds_of(&duel, duel.bob, "lame"), 4);
}

static void bash_stuns_with_a_shield_and_sets_up_cleave(void **state)
{
    Duel duel = begin_as(state, "warrior", SURE_BLOWS);
    BlowTerms wild = perform(&duel, "cleave bob");
    assert_int_equal(wild.attack.circumstance, -3);
    assert_true(suffers(&duel, duel.ann, "exposed"));
    pass_rounds(duel.game, 2);

    assert_extra_percent(perform(&duel, "bash"), -50);
    assert_true(suffers(&duel, duel.bob, "stunned") ||
                count_wording(duel.game, "effect.loses_turn"));
    BlowTerms aimed = perform(&duel, "cleave");
    assert_int_equal(aimed.attack.circumstance, 0);
    assert_int_equal(aimed.defence.general, -3);
    assert_extra_percent(aimed, 100);
}

static void bash_does_not_stun_the_huge(void **state)
{
    Duel duel = begin_as(state, "warrior", SURE_BLOWS);
    duel.bob->size = SIZE_HUGE;
    perform(&duel, "bash bob");
    assert_true(suffers(&duel, duel.bob, "staggered"));
    assert_int_equal(count_events(duel.game, EVENT_EFFECT), 1);
}

static Duel begin_surrounded(void **state)
{
    Duel duel =
        begin_as(state, "warrior", SURE_BLOWS "monster 'post' { passive = true, hp = 999 }");
    for (int i = 0; i < 7; i++)
        combat_attack(duel.world, duel.ann, add_monster(duel.game, "post"));
    pass_time(duel.game, 0);
    return duel;
}

static void round_swing_takes_three_foes_and_whirlwind_six_twice(void **state)
{
    Duel duel = begin_surrounded(state);
    assert_extra_percent(perform(&duel, "round swing"), -20);
    assert_int_equal(count_swings(&duel, duel.ann), 3);
    perform(&duel, "whirlwind");
    assert_int_equal(count_swings(&duel, duel.ann), 12);
    assert_true(suffers(&duel, duel.ann, "exposed"));
}

static void brace_covers_a_whirlwind(void **state)
{
    Duel duel = begin_surrounded(state);
    perform(&duel, "cleave");
    perform(&duel, "brace");
    assert_int_equal(count_swings(&duel, duel.ann), 0);
    perform(&duel, "whirlwind");
    assert_true(suffers(&duel, duel.ann, "braced"));
    assert_false(suffers(&duel, duel.ann, "exposed"));
}

static void frost_sets_up_lightning_and_fire_undoes_it(void **state)
{
    Duel duel = begin_as(state, "sorcerer", SURE_BLOWS);
    duel.ann->stats[STAT_INT] = 18;
    BlowTerms bolt = perform(&duel, "cast firebolt at bob");
    assert_true(bolt.spell);
    assert_int_equal(bolt.attack.stat, 4);
    assert_true(suffers(&duel, duel.bob, "burning"));

    perform(&duel, "frost");
    assert_false(suffers(&duel, duel.bob, "burning"));
    assert_extra_percent(perform(&duel, "lightning"), 50);
    perform(&duel, "firebolt");
    assert_false(suffers(&duel, duel.bob, "chilled") || suffers(&duel, duel.bob, "burning"));
    pass_rounds(duel.game, 4);
    assert_extra_percent(perform(&duel, "lightning"), 0);
}

static void bless_sets_up_cure(void **state)
{
    Duel duel = begin_as(state, "sorcerer", "");
    assert_has(type(duel.ann, "cure bob"), "Bob is not hurt.");
    assert_int_equal(duel.ann->fatigue.spent, 0);

    duel.bob->hp = 100;
    afflict(&duel, duel.bob, "bleeding", 9);
    perform(&duel, "cure bob");
    assert_in_range(duel.bob->hp - 100, 11, 16);
    assert_false(suffers(&duel, duel.bob, "bleeding"));
    assert_has(type(duel.ann, "cure bob"), "You cannot do that again for 5 rounds.");

    pass_rounds(duel.game, 5);
    perform(&duel, "bless bob");
    duel.bob->hp = 100;
    perform(&duel, "cure bob");
    assert_in_range(duel.bob->hp - 100, 16, 24);
}

static void calm_halts_70_times_in_100_between_equals(void **state)
{
    enum { CASTS = 500 };
    Duel duel = begin_as(state, "sorcerer", "");
    int32_t halts = 0;
    for (int i = 0; i < CASTS; i++) {
        perform(&duel, "calm bob");
        halts += !duel.bob->combat.fight;
        combat_halt(duel.world, duel.bob, NULL);
        pass_rounds(duel.game, 11);
    }
    assert_probability(halts, CASTS, 0.70);
}

static void a_special_is_checked_and_paid_for_when_it_runs(void **state)
{
    Duel duel = begin_as(state, "warrior", SURE_BLOWS);
    assert_has(type(duel.ann, "frost bob"), "You do not know frost.");
    duel.ann->level = 1;
    assert_has(type(duel.ann, "whirlwind bob"), "You learn whirlwind at level 5.");

    perform(&duel, "bash bob");
    assert_int_equal(duel.ann->fatigue.spent, 14 + 5);
    assert_has(type(duel.ann, "bash"), "Queued: bash.");
    assert_int_equal(duel.ann->fatigue.spent, 14 + 5);
    pass_rounds(duel.game, 1);
    assert_has(unread(duel.ann), "You cannot do that again for 5 rounds.");
}

static void each_supply_is_spent_only_if_it_is_needed(void **state)
{
    static const struct {
        const char *item, *line, *cures;
    } SUPPLIES[] = {{"potion", "use potion", NULL},
                    {"antidote", "drink antidote", "poisoned"},
                    {"bandage", "use bandage", "bleeding"}};
    for (size_t i = 0; i < COUNT_OF(SUPPLIES); i++) {
        Duel duel = duel_begin(state, "");
        add_item(duel.game, duel.ann, SUPPLIES[i].item);
        assert_has(type(duel.ann, SUPPLIES[i].line), "You are not ");
        assert_non_null(duel.ann->items);

        duel.ann->hp = 1;
        if (SUPPLIES[i].cures)
            afflict(&duel, duel.ann, SUPPLIES[i].cures, 9);
        type(duel.ann, SUPPLIES[i].line);
        assert_null(duel.ann->items);
        assert_true(SUPPLIES[i].cures ? !suffers(&duel, duel.ann, SUPPLIES[i].cures)
                                      : duel.ann->hp > PLENTY / 5);
    }
}

static void an_item_can_be_aimed_and_cancelled(void **state)
{
    Duel duel = duel_begin(state, SURE_BLOWS);
    add_item(duel.game, duel.ann, "firebomb");
    assert_has(type(duel.ann, "use firebomb"), "At whom?");
    assert_has(type(duel.ann, "cancel"), "Cancelled: a firebomb.");
    assert_has(type(duel.ann, "aim bob"), "You have nothing ready");
    type(duel.ann, "use firebomb");
    assert_has(type(duel.ann, "aim bob"), "You throw a firebomb at Bob.");
    assert_true(suffers(&duel, duel.bob, "burning"));
    assert_null(duel.ann->items);
    add_item(duel.game, duel.ann, "firebomb");
    assert_has(type(duel.ann, "use firebomb bob"), "Queued: use a firebomb.");
}

static void getting_using_and_dropping_each_cost_the_turn(void **state)
{
    Duel duel = duel_begin(state, SURE_BLOWS);
    add_to_floor(duel.game, duel.ann->room, "potion");
    add_item(duel.game, duel.ann, "anvil");
    type(duel.ann, "kill bob");
    static const char *const LINES[] = {"get potion", "use potion", "drop anvil"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        perform(&duel, LINES[i]);
        assert_int_equal(count_swings(&duel, duel.ann), 0);
        assert_int_equal(count_swings(&duel, duel.bob), 1);
    }
    assert_null(duel.ann->items);
}

static void an_owner_adds_a_special_with_no_c(void **state)
{
    Duel duel = begin_as(state, "monk",
                         SURE_BLOWS "special 'flurry' { help = 'Three blows.', fatigue = 9,\n"
                                    "  perform = function(user, target)\n"
                                    "    for _ = 1, 3 do user:strike(target) end end }\n"
                                    "special 'fumble' { help = 'A bug.', fatigue = 99,\n"
                                    "  perform = function() error('oops') end }\n"
                                    "class 'monk' { specials = { 'flurry', 'fumble' } }");
    perform(&duel, "flurry bob");
    assert_int_equal(count_swings(&duel, duel.ann), 3);
    perform(&duel, "fumble");
    assert_int_equal(count_swings(&duel, duel.ann), 1);
    assert_true(duel.ann->fatigue.spent < 99);
}

static void a_monster_uses_a_special_one_turn_in_four(void **state)
{
    enum { TURNS = 600 };
    Duel duel =
        duel_begin(state, SURE_BLOWS "monster 'thug' { hp = 99999, specials = { 'stab' } }");
    combat_attack(duel.world, add_monster(duel.game, "thug"), duel.ann);
    pass_rounds(duel.game, TURNS - 1);
    assert_probability(count_wording(duel.game, "special.stab"), TURNS, 0.25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(each_class_has_at_least_four_with_help),
        STAGE_TEST(stab_opens_a_fight_ignores_armour_and_loves_surprise),
        STAGE_TEST(feint_sets_up_stab),
        STAGE_TEST(scissor_needs_two_weapons_and_sets_up_envenom),
        STAGE_TEST(hamstring_lames),
        STAGE_TEST(bash_stuns_with_a_shield_and_sets_up_cleave),
        STAGE_TEST(bash_does_not_stun_the_huge),
        STAGE_TEST(round_swing_takes_three_foes_and_whirlwind_six_twice),
        STAGE_TEST(brace_covers_a_whirlwind),
        STAGE_TEST(frost_sets_up_lightning_and_fire_undoes_it),
        STAGE_TEST(bless_sets_up_cure),
        STAGE_TEST(calm_halts_70_times_in_100_between_equals),
        STAGE_TEST(a_special_is_checked_and_paid_for_when_it_runs),
        STAGE_TEST(each_supply_is_spent_only_if_it_is_needed),
        STAGE_TEST(an_item_can_be_aimed_and_cancelled),
        STAGE_TEST(getting_using_and_dropping_each_cost_the_turn),
        STAGE_TEST(an_owner_adds_a_special_with_no_c),
        STAGE_TEST(a_monster_uses_a_special_one_turn_in_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
