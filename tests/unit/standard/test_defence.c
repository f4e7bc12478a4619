/* Attack against defence, and what a blow does once it is past. */
#include <stdlib.h>

#include "duel.h"

static int32_t sum_of(struct Contest terms)
{
    return terms.die + terms.skill + terms.stat + terms.general + terms.circumstance +
           terms.weight + terms.fatigue;
}

static void assert_adds_up(BlowTerms blow)
{
    struct ToHit hit = blow.to_hit;
    struct Wound wound = blow.damage;
    assert_int_equal(hit.total, hit.die + hit.range + hit.general + hit.size + hit.position +
                                    hit.special + hit.weapons + hit.reach + hit.fatigue +
                                    hit.surprise);
    assert_int_equal(blow.attack.total, sum_of(blow.attack));
    assert_int_equal(blow.defence.total, sum_of(blow.defence));
    assert_int_equal(wound.total, wound.base + wound.weapon + wound.critical + wound.margin +
                                      wound.extra + wound.block + wound.armour + wound.least +
                                      wound.hook);
}

static void each_total_is_the_sum_of_the_right_terms(void **state)
{
    Duel duel = duel_begin(state, "");
    duel.ann->stats[STAT_STR] = 15;
    duel.ann->skills[SKILL_MELEE] = 47;
    duel.ann->fatigue.spent = 130;
    duel.ann->level = 4;
    duel.bob->stats[STAT_DEX] = 7;
    duel.bob->skills[SKILL_DODGE] = 82;
    duel.bob->fatigue.spent = 90;
    add_item(duel.game, duel.ann, "anvil");
    add_item(duel.game, duel.bob, "anvil");
    afflict(&duel, duel.bob, "braced", 5);

    BlowTerms blow = swing_and_land(&duel, (Strike){0});
    assert_int_equal(blow.to_hit.fatigue, -20);
    assert_int_equal(blow.attack.total - blow.attack.die, 3 + 4 + 2 - 1 - 4);
    assert_int_equal(blow.defence.total - blow.defence.die, 8 - 2 + 4 + 1 - 7 - 2);
    assert_int_equal(blow.damage.base, 2 + 3);
    assert_int_equal(blow.damage.margin, blow.margin / 8);
    for (int i = 0; i < 500; i++)
        assert_adds_up(swing(&duel, REACH_MELEE));
}

static void the_higher_total_wins_and_ties_defend(void **state)
{
    Duel duel = duel_begin(state, "tuning { standard = { to_hit = { lucky_percent = 0 } } }");
    int32_t contests = 0;
    int32_t landed = 0;
    for (int i = 0; i < TRIALS; i++) {
        BlowTerms blow = swing(&duel, REACH_MELEE);
        if (blow.outcome == BLOW_MISSED) {
            assert_int_equal(count_wording(duel.game, "blow.missed"), 1);
            continue;
        }
        assert_int_equal(blow.outcome == BLOW_LANDED, blow.attack.total > blow.defence.total);
        assert_int_equal(count_wording(duel.game, "blow.dodged"), blow.outcome == BLOW_DEFENDED);
        contests++;
        landed += blow.outcome == BLOW_LANDED;
    }
    assert_probability(landed, contests, 229.0 / 400); /* d20 + 3 against d20 + 1 */
}

static void assert_guard(const Duel *duel, Defence chosen, Reach attack, Defence used,
                         int32_t worth)
{
    duel->bob->tactics.defence = chosen;
    BlowTerms blow = swing_on_target(duel, attack);
    assert_int_equal(blow.style, used);
    assert_int_equal(blow.defence.total - blow.defence.die, worth);
}

static void a_parry_needs_a_weapon_likes_a_spare_and_stops_no_arrow(void **state)
{
    Duel duel = duel_begin(state, "");
    assert_guard(&duel, DEFENCE_PARRY, REACH_MELEE, DEFENCE_DODGE, 1 - 3);
    equip(&duel, duel.bob, "sword", SLOT_MAIN_HAND);
    assert_guard(&duel, DEFENCE_PARRY, REACH_MELEE, DEFENCE_PARRY, 1);
    equip(&duel, duel.bob, "knife", SLOT_OFF_HAND);
    assert_guard(&duel, DEFENCE_PARRY, REACH_MELEE, DEFENCE_PARRY, 1 + 2);
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    assert_guard(&duel, DEFENCE_PARRY, REACH_RANGED, DEFENCE_DODGE, 1 - 3);
}

static void a_dodge_suffers_most_from_load(void **state)
{
    Duel duel = duel_begin(state, "");
    equip(&duel, duel.bob, "sword", SLOT_MAIN_HAND);
    assert_guard(&duel, DEFENCE_DODGE, REACH_MELEE, DEFENCE_DODGE, 1);
    add_item(duel.game, duel.bob, "anvil");
    assert_guard(&duel, DEFENCE_DODGE, REACH_MELEE, DEFENCE_DODGE, 1 - 7);
    assert_guard(&duel, DEFENCE_PARRY, REACH_MELEE, DEFENCE_PARRY, 1 - 2);
}

static void a_block_needs_armour_and_likes_a_shield(void **state)
{
    Duel duel = duel_begin(state, "");
    assert_guard(&duel, DEFENCE_BLOCK, REACH_MELEE, DEFENCE_DODGE, 1 - 3);
    equip(&duel, duel.bob, "mail", SLOT_BODY);
    assert_guard(&duel, DEFENCE_BLOCK, REACH_MELEE, DEFENCE_BLOCK, 1);
    equip(&duel, duel.bob, "shield", SLOT_OFF_HAND);
    assert_guard(&duel, DEFENCE_BLOCK, REACH_MELEE, DEFENCE_BLOCK, 1 + 3 + 1);
}

static void a_narrow_block_lets_a_quarter_through(void **state)
{
    Duel duel = duel_begin(state, "item 'maul' { weapon = { damage = '40' } }");
    equip(&duel, duel.ann, "maul", SLOT_MAIN_HAND);
    equip(&duel, duel.bob, "shield", SLOT_OFF_HAND);
    int32_t narrow = 0;
    for (int i = 0; i < 500; i++) {
        BlowTerms blow = swing_on_target(&duel, REACH_MELEE);
        int32_t lead = blow.defence.total - blow.attack.total;
        if (lead < 0 || blow.lucky)
            continue;
        assert_int_equal(blow.outcome, lead < 3 ? BLOW_THROUGH_BLOCK : BLOW_DEFENDED);
        assert_int_equal(blow.damage.total, lead < 3 ? 10 : 0);
        narrow += lead < 3;
    }
    assert_true(narrow > 0);
}

static void auto_picks_the_best_against_each_blow(void **state)
{
    Duel duel = duel_begin(state, "");
    equip(&duel, duel.bob, "sword", SLOT_MAIN_HAND);
    duel.bob->skills[SKILL_PARRY] = 50;
    assert_guard(&duel, DEFENCE_AUTO, REACH_MELEE, DEFENCE_PARRY, 6);
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    assert_guard(&duel, DEFENCE_AUTO, REACH_RANGED, DEFENCE_DODGE, 1);
    equip(&duel, duel.bob, "shield", SLOT_OFF_HAND);
    assert_guard(&duel, DEFENCE_AUTO, REACH_RANGED, DEFENCE_BLOCK, 4);
}

static void each_location_has_its_share_and_its_armour(void **state)
{
    static const double SHARES[LOCATION_COUNT] = {0.10, 0.45, 0.25, 0.20};
    Duel duel = duel_begin(state, "");
    equip(&duel, duel.bob, "helm", SLOT_HEAD);
    equip(&duel, duel.bob, "mail", SLOT_BODY);
    equip(&duel, duel.bob, "bracers", SLOT_ARMS);
    equip(&duel, duel.bob, "greaves", SLOT_LEGS);
    int32_t counts[LOCATION_COUNT] = {0};
    for (int i = 0; i < TRIALS; i++) {
        BlowTerms blow = swing_and_land(&duel, (Strike){0});
        counts[blow.location]++;
        assert_int_equal(-blow.damage.armour, blow.location + 1);
        assert_true(blow.damage.total >= 1);
    }
    for (Location location = 0; location < LOCATION_COUNT; location++)
        assert_probability(counts[location], TRIALS, SHARES[location]);
    assert_int_equal(swing_and_land(&duel, (Strike){.ignores_armour = true}).damage.armour, 0);
}

static void about_one_blow_in_twenty_is_critical(void **state)
{
    Duel duel = duel_begin(state, "");
    int32_t criticals = 0;
    for (int i = 0; i < TRIALS; i++) {
        BlowTerms blow = swing_and_land(&duel, (Strike){0});
        assert_int_equal(blow.critical_percent, 3 + blow.margin / 3);
        assert_int_equal(blow.damage.critical > 0, blow.critical);
        criticals += blow.critical;
    }
    assert_probability(criticals, TRIALS, 0.05);

    duel.ann->fatigue.spent = 100;
    BlowTerms tired = swing_and_land(&duel, (Strike){0});
    assert_int_equal(tired.critical_percent, 3 + tired.margin / 3 - 2);
}

static void each_location_has_its_critical_effect(void **state)
{
    static const char *const EFFECTS[LOCATION_COUNT] = {"stunned", "bleeding", "disarmed", "lame"};
    static const int32_t ROUNDS[LOCATION_COUNT] = {1, 3, 2, 3};
    Duel duel = duel_begin(state, "");
    for (int i = 0; i < 200; i++) {
        Location location = swing_and_land(&duel, (Strike){.critical_percent = 100}).location;
        const Heard *begins = last_event(duel.game, EVENT_EFFECT) - 1;
        assert_string_equal(begins->detail, EFFECTS[location]);
        assert_int_equal(begins->amount, ROUNDS[location]);
    }
}

static void a_stun_costs_a_turn_and_a_disarm_the_weapon(void **state)
{
    Duel duel = duel_begin(state, "tuning { standard = { critical = { percent = -100 } } }");
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    afflict(&duel, duel.ann, "stunned", 1);
    type(duel.ann, "kill bob");
    assert_int_equal(count_swings(&duel, duel.ann), 0);
    pass_rounds(duel.game, 1);
    assert_int_equal(count_swings(&duel, duel.ann), 1);

    const RememberedBlow *given = duel.ann->combat.last_given;
    afflict(&duel, duel.ann, "disarmed", 2);
    pass_rounds(duel.game, 2);
    assert_string_equal(given->weapon, "");
    pass_rounds(duel.game, 1);
    assert_string_equal(given->weapon, "a sword");
}

static void an_effect_lasts_as_long_beside_another(void **state)
{
    Duel duel = duel_begin(state, "");
    afflict(&duel, duel.ann, "blessed", 9);
    pass_time(duel.game, ROUND_MS - 1);
    afflict(&duel, duel.ann, "exposed", 1);
    afflict(&duel, duel.ann, "bleeding", 3);
    pass_rounds(duel.game, 1);
    assert_true(suffers(&duel, duel.ann, "exposed"));
    pass_rounds(duel.game, 1);
    assert_false(suffers(&duel, duel.ann, "exposed"));
    pass_rounds(duel.game, 5);
    assert_int_equal(count_wording(duel.game, "effect.hurts"), 3);
}

static void a_wound_bleeds_in_the_instant_of_each_later_round(void **state)
{
    Duel duel = duel_begin(state, "");
    combat_attack(duel.world, duel.ann, duel.bob);
    afflict(&duel, duel.bob, "bleeding", 3);
    world_settle(duel.world);
    for (int round = 0; round < 3; round++) {
        forget_events(duel.game);
        pass_rounds(duel.game, 1);
        const Heard *harm = last_event(duel.game, EVENT_DAMAGE);
        assert_string_equal(harm->wording, "effect.hurts");
        assert_int_equal(harm->time, last_event(duel.game, EVENT_ROUND)->time);
        assert_true(harm > last_event(duel.game, EVENT_ROUND));
    }
}

static void an_older_wound_bleeds_after_the_round_too(void **state)
{
    Duel duel = duel_begin(state, "");
    afflict(&duel, duel.bob, "bleeding", 3);
    pass_rounds(duel.game, 1);
    combat_attack(duel.world, duel.ann, duel.bob);
    world_settle(duel.world);
    forget_events(duel.game);
    pass_rounds(duel.game, 1);
    const Heard *harm = last_event(duel.game, EVENT_DAMAGE);
    assert_string_equal(harm->wording, "effect.hurts");
    assert_true(harm > last_event(duel.game, EVENT_ROUND));
}

static void why_shows_both_blows_term_by_term(void **state)
{
    Duel duel = duel_begin(state, "tuning { standard = { critical = { percent = -100 } } }");
    assert_has(type(duel.ann, "why"), "neither given nor taken");
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    duel.ann->stats[STAT_STR] = 14;
    duel.bob->size = SIZE_SMALL;
    type(duel.ann, "kill bob");
    BlowTerms blow = swing_and_land(&duel, (Strike){0});
    char *lines[] = {
        string_format("d100 %d + range 48 - size 5 = %d, needing over 50", blow.to_hit.die,
                      blow.to_hit.total),
        string_format("d20 %d + skill 3 + STR 2 = %d", blow.attack.die, blow.attack.total),
        string_format("d20 %d + style 1 = %d, by a dodge", blow.defence.die, blow.defence.total),
        string_format("weapon %d + base 2", blow.damage.weapon),
    };
    assert_has(type(duel.ann, "why"), "Your last blow, at Bob with a sword, from melee distance");
    const char *taken = type(duel.bob, "why");
    assert_has(taken, "The last blow at you, by Ann with a sword");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_has(taken, lines[i]);
        free(lines[i]);
    }
}

static void defend_changes_at_once_and_is_free(void **state)
{
    Duel duel = duel_begin(state, "");
    type(duel.ann, "kill bob");
    assert_has(type(duel.ann, "defend block"), "With no armour or shield");
    assert_int_equal(duel.ann->tactics.defence, DEFENCE_BLOCK);
    assert_int_equal(arrlen(duel.ann->combat.queue), 0);
    assert_has(type(duel.ann, "defend badly"), "defend [auto|parry|dodge|block]");
    assert_has(type(duel.ann, "settings"), "You block.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(each_total_is_the_sum_of_the_right_terms),
        STAGE_TEST(the_higher_total_wins_and_ties_defend),
        STAGE_TEST(a_parry_needs_a_weapon_likes_a_spare_and_stops_no_arrow),
        STAGE_TEST(a_dodge_suffers_most_from_load),
        STAGE_TEST(a_block_needs_armour_and_likes_a_shield),
        STAGE_TEST(a_narrow_block_lets_a_quarter_through),
        STAGE_TEST(auto_picks_the_best_against_each_blow),
        STAGE_TEST(each_location_has_its_share_and_its_armour),
        STAGE_TEST(about_one_blow_in_twenty_is_critical),
        STAGE_TEST(each_location_has_its_critical_effect),
        STAGE_TEST(a_stun_costs_a_turn_and_a_disarm_the_weapon),
        STAGE_TEST(an_effect_lasts_as_long_beside_another),
        STAGE_TEST(a_wound_bleeds_in_the_instant_of_each_later_round),
        STAGE_TEST(an_older_wound_bleeds_after_the_round_too),
        STAGE_TEST(why_shows_both_blows_term_by_term),
        STAGE_TEST(defend_changes_at_once_and_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
