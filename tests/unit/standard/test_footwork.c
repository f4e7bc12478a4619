/* Closing in, backing off, and shooting into the next room. */
#include "duel.h"
#include "fray/combat/fight.h"
#include "fray/combat/standard.h"
#include "fray/combat/travel.h"

static const char *const WEAPONS[REACH_COUNT] = {"sword", "pike", "bow"};

#define NO_CRITICALS "tuning { standard = { critical = { percent = -100 } } }"

static Feud *their_feud(const Duel *duel)
{
    return feud_between(duel->world, duel->ann, duel->bob);
}

static void a_pair_starts_at_the_starters_reach(void **state)
{
    for (Reach reach = 0; reach < REACH_COUNT; reach++) {
        Duel duel = duel_begin(state, "");
        equip(&duel, duel.ann, WEAPONS[reach], SLOT_MAIN_HAND);
        combat_attack(duel.world, duel.ann, duel.bob);
        assert_int_equal(their_feud(&duel)->distance, reach);
    }
}

static int32_t count_free_attacks(const Duel *duel, Step step, int32_t trials)
{
    int32_t free_attacks = 0;
    for (int32_t i = 0; i < trials; i++) {
        their_feud(duel)->distance = REACH_POLEARM;
        duel->ann->combat.footing.steps_back = 0;
        forget_events(duel->game);
        assert_true(standard_order_step(duel->world, duel->ann, step));
        pass_rounds(duel->game, 1);
        assert_int_equal(their_feud(duel)->distance, REACH_POLEARM + step);
        assert_int_equal(count_swings(duel, duel->bob),
                         count_wording(duel->game, "step.free_attack"));
        free_attacks += count_swings(duel, duel->bob);
    }
    return free_attacks;
}

static void each_cell_of_the_two_threat_tables(void **state)
{
    enum { STEPS = 1500 };
    static const double CLOSING[REACH_COUNT] = {0.40, 0.30, 0.05};
    static const double BACKING[REACH_COUNT] = {0.05, 0, 0};
    for (Reach weapon = 0; weapon < REACH_COUNT; weapon++) {
        Duel duel = duel_begin(state, NO_CRITICALS);
        equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
        equip(&duel, duel.bob, WEAPONS[weapon], SLOT_MAIN_HAND);
        duel.bob->tactics.auto_attack = false;
        type(duel.ann, "kill bob");
        assert_probability(count_free_attacks(&duel, STEP_CLOSER, STEPS), STEPS, CLOSING[weapon]);
        assert_probability(count_free_attacks(&duel, STEP_BACK, STEPS), STEPS, BACKING[weapon]);
    }
}

static void a_free_attack_that_kills_ends_the_movers_turn(void **state)
{
    Duel duel = duel_begin(state, "tuning { standard = { to_hit = { lucky_percent = 100 },"
                                  "  reach = { threat_closing = { melee = 100 } } } }");
    duel.ann->hp = 1;
    duel.bob->tactics.auto_attack = false;
    combat_attack(duel.world, duel.ann, duel.bob);
    their_feud(&duel)->distance = REACH_POLEARM;
    pass_rounds(duel.game, 2);
    assert_int_equal(count_events(duel.game, EVENT_DEATH), 1);
    assert_int_equal(count_swings(&duel, duel.ann), 0);
}

static void auto_move_closes_in_and_without_it_you_are_told_to(void **state)
{
    Duel duel = duel_begin(state, NO_CRITICALS);
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    type(duel.ann, "automove off");
    type(duel.bob, "automove off");
    type(duel.ann, "kill bob");
    assert_has(unread(duel.bob), "You cannot reach Ann. Try `advance`.");
    assert_int_equal(count_swings(&duel, duel.bob), 0);

    type(duel.bob, "automove on");
    pass_rounds(duel.game, 1);
    assert_int_equal(their_feud(&duel)->distance, REACH_POLEARM);
    pass_rounds(duel.game, 1);
    assert_int_equal(their_feud(&duel)->distance, REACH_MELEE);
    assert_int_equal(count_swings(&duel, duel.bob), 2);
}

static void an_archer_backs_away_only_as_far_as_the_wall(void **state)
{
    Duel duel = duel_begin(state, NO_CRITICALS);
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    type(duel.ann, "kill bob");
    pass_rounds(duel.game, 30);
    assert_int_equal(count_wording(duel.game, "step.back"), 5);
    assert_int_equal(their_feud(&duel)->distance, REACH_MELEE);
    type(duel.ann, "retreat");
    pass_rounds(duel.game, 1);
    assert_has(unread(duel.ann), "Your back is to the wall.");
}

static void the_lame_cannot_step(void **state)
{
    Duel duel = duel_begin(state, NO_CRITICALS);
    assert_has(type(duel.ann, "advance"), "nobody to close in on");
    type(duel.ann, "kill bob");
    afflict(&duel, duel.ann, "lame", 3);
    type(duel.ann, "retreat");
    pass_rounds(duel.game, 1);
    assert_has(unread(duel.ann), "Your legs will not carry you.");
}

static void with_auto_attack_off_you_only_defend(void **state)
{
    Duel duel = duel_begin(state, NO_CRITICALS);
    type(duel.bob, "autoattack off");
    type(duel.ann, "kill bob");
    pass_rounds(duel.game, 3);
    assert_int_equal(count_swings(&duel, duel.bob), 0);
    type(duel.bob, "kill ann");
    pass_rounds(duel.game, 3);
    assert_int_equal(count_swings(&duel, duel.bob), 3);
}

static Living *monster_in(const Duel *duel, const char *id, Room *room)
{
    Living *monster = add_monster(duel->game, id);
    combat_move(duel->world, monster, room, NO_DIRECTION);
    return monster;
}

static void a_shot_monster_comes_for_the_shooter(void **state)
{
    Duel duel = duel_begin(state, NO_CRITICALS "monster 'boar' { hp = 999 }");
    Living *boar = monster_in(&duel, "boar", room_called(duel.game, "field"));
    assert_has(type(duel.ann, "shoot boar north"), "You need to wield a ranged weapon");
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    assert_has(type(duel.ann, "shoot elk north"), "You see no `elk`");
    assert_has(type(duel.ann, "shoot boar north"), "You attack a boar!");
    assert_in_room(duel.game, boar, "yard");
    pass_rounds(duel.game, 3);
    assert_true(count_swings(&duel, boar) > 0);
    assert_int_equal(count_events(duel.game, EVENT_FIGHT_START), 1);
}

static void two_archers_fight_across_rooms_at_a_penalty(void **state)
{
    Duel duel = duel_begin(state, NO_CRITICALS);
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    equip(&duel, duel.bob, "bow", SLOT_MAIN_HAND);
    type(duel.bob, "north");
    type(duel.ann, "shoot bob north");
    pass_rounds(duel.game, 2);
    assert_in_room(duel.game, duel.bob, "field");
    assert_int_equal(count_swings(&duel, duel.bob), 3);
    assert_has(type(duel.ann, "why"), "+ range 15 - position 20");
}

static void a_shot_needs_a_way_back_the_same_rules_and_no_peace(void **state)
{
    Duel duel = duel_begin(
        state,
        "room 'tower' { pvp = true, exits = { north = 'chapel', east = 'drop', west = 'lane',\n"
        "  south = 'ring', up = { to = 'loft', door = { state = 'closed' } } } }\n"
        "room 'chapel' { peaceful = true, exits = { south = 'tower' } } room 'drop' {}\n"
        "room 'lane' { exits = { east = 'tower' } } room 'loft' { exits = { down = 'tower' } }\n"
        "room 'ring' { exits = { north = 'tower' },\n"
        "  queryPreferredCombatController = function() return 'd20' end }\n"
        "monster 'boar' {} monster 'post' { passive = true }");
    static const struct {
        const char *room;
        Direction way;
        const char *monster, *refusal;
    } SHOTS[] = {{"chapel", NORTH, "boar", "shoot.peaceful"},
                 {"drop", EAST, "boar", "shoot.no_line"},
                 {"loft", UP, "boar", "shoot.no_line"},
                 {"ring", SOUTH, "boar", "shoot.other_rules"},
                 {"lane", WEST, "post", "shoot.cannot_come"}};
    equip(&duel, duel.ann, "bow", SLOT_MAIN_HAND);
    combat_move(duel.world, duel.ann, room_called(duel.game, "tower"), NO_DIRECTION);
    for (size_t i = 0; i < COUNT_OF(SHOTS); i++) {
        Living *target = monster_in(&duel, SHOTS[i].monster, room_called(duel.game, SHOTS[i].room));
        assert_refused(duel.game, standard_shoot(duel.world, duel.ann, target, SHOTS[i].way),
                       SHOTS[i].refusal);
    }
    combat_move(duel.world, duel.bob, room_called(duel.game, "lane"), NO_DIRECTION);
    assert_refused(duel.game, standard_shoot(duel.world, duel.ann, duel.bob, WEST),
                   "shoot.not_pvp");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_pair_starts_at_the_starters_reach),
        STAGE_TEST(each_cell_of_the_two_threat_tables),
        STAGE_TEST(a_free_attack_that_kills_ends_the_movers_turn),
        STAGE_TEST(auto_move_closes_in_and_without_it_you_are_told_to),
        STAGE_TEST(an_archer_backs_away_only_as_far_as_the_wall),
        STAGE_TEST(the_lame_cannot_step),
        STAGE_TEST(with_auto_attack_off_you_only_defend),
        STAGE_TEST(a_shot_monster_comes_for_the_shooter),
        STAGE_TEST(two_archers_fight_across_rooms_at_a_penalty),
        STAGE_TEST(a_shot_needs_a_way_back_the_same_rules_and_no_peace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
