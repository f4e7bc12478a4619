#include <stdio.h>

#include "combat/controllers/hex/hex.h"
#include "field_day.h"
#include "fray/combat/effects.h"
#include "fray/combat/feud.h"
#include "fray/combat/special.h"
#include "fray/view/board.h"

/* Ann has the first turn, against a post. */
static Living *face_a_post(const FieldDay *day, const char *hers, const char *its)
{
    Living *ann = join(day->game, "Ann");
    add_foe(day, ann, "post", its);
    put(ann, hers);
    await_turn(day, ann);
    return ann;
}

static const BlowTerms *last_blow(const Living *player)
{
    assert_non_null(player->combat.last_given);
    return &player->combat.last_given->terms;
}

static void a_turn_has_three_points_or_two_if_laden(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    day.ground[map_index(day.map, hex_called("A3"))].extra_cost = 1;
    Living *ann = face_a_post(&day, "A1", "I9");
    assert_has(type(ann, "move a5"), "cannot reach A5 with 3 points");
    assert_has(type(ann, "move s"), "2 points");
    assert_has(type(ann, "move a3"), "You move to A3.");
    assert_false(hex_has_turn(ann));
    add_item(day.game, ann, "anvil");
    await_turn(&day, ann);
    assert_int_equal(last_event(day.game, EVENT_TURN)->amount, 2);
}

static void a_bad_move_is_refused_and_costs_nothing(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    build(&day, "A1", "s");
    build(&day, "C1", "n ne se s sw nw");
    Living *ann = face_a_post(&day, "A1", "B2");
    assert_has(type(ann, "move s"), "wall to the south");
    assert_has(type(ann, "move n"), "off the map");
    assert_has(type(ann, "move j1"), "off the map");
    assert_has(type(ann, "move c1"), "C1 is impassable");
    assert_has(type(ann, "move b2"), "B2 is occupied");
    assert_has(type(ann, "move a1"), "already");
    assert_has(type(ann, "move a0"), "Move where?");
    assert_has(type(ann, "move a99999999999"), "Move where?");
    assert_has(type(ann, "move"), "Move where?");
    assert_int_equal(seat_of(ann)->points, 3);
}

static void disengaging_costs_one_point_once(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = face_a_post(&day, "E4", "E5");
    assert_has(type(ann, "move e1"), "cannot reach");
    type(ann, "move f4");
    assert_int_equal(seat_of(ann)->points, 1);
    assert_has(type(ann, "move f5"), "You move to F5.");
}

static void a_wall_between_neighbours_stops_blows_and_does_not_engage(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    build(&day, "E4", "s");
    Living *ann = face_a_post(&day, "E4", "E5");
    type(ann, "automove off");
    assert_has(type(ann, "attack"), "out of your reach");
    assert_has(type(ann, "move e1"), "You move to E1.");
}

static void attack_closes_in_strikes_and_ends_the_turn(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = face_a_post(&day, "E2", "E5");
    type(ann, "attack 2");
    assert_at(ann, "E4");
    assert_int_equal(day.world->combat->swings, 1);
    assert_answer(ann, "end", "It is not your turn.");
}

static void weapons_reach_one_two_and_eight_hexes(void **state)
{
    static const struct {
        const char *weapon, *furthest, *too_far;
        Reach distance;
    } CASES[] = {{"dagger", "A2", "A3", REACH_MELEE},
                 {"staff", "A3", "A4", REACH_POLEARM},
                 {"shortbow", "A9", "A10", REACH_RANGED}};
    for (size_t i = 0; i < 3; i++) {
        FieldDay day = field_day(state, 3, 12);
        Living *ann = face_a_post(&day, "A1", CASES[i].too_far);
        char id[30];
        snprintf(id, sizeof id, "rules/%s", CASES[i].weapon);
        item_equip(day.world, add_item(day.game, ann, id), SLOT_MAIN_HAND);
        ann->tactics.auto_move = false;
        assert_has(type(ann, "kill post"), "out of your reach");
        put(ann->combat.target, CASES[i].furthest);
        type(ann, "kill post");
        assert_int_equal(last_blow(ann)->distance, CASES[i].distance);
    }
}

static void a_partial_hex_gives_cover(void **state)
{
    for (int walls = 1; walls <= 2; walls++) {
        FieldDay day = field_day(state, 9, 9);
        build(&day, "E5", walls == 1 ? "s" : "s se");
        Living *ann = face_a_post(&day, "E4", "E5");
        type(ann, "attack");
        assert_int_equal(last_blow(ann)->to_hit.position, walls == 1 ? 0 : -20);
    }
}

static void only_an_ally_straight_across_is_a_flank(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = face_a_post(&day, "E4", "E5");
    Living *post = ann->combat.target;
    Living *bob = join(day.game, "Bob");
    type(bob, "kill post");
    put(bob, "F5");
    assert_int_equal(position_against(day.world, ann, post).attack, 0);
    put(bob, "E6");
    assert_int_equal(position_against(day.world, ann, post).attack, 4);
    assert_has(type(ann, "attack"), "You flank a post!");
    build(&day, "E5", "s");
    assert_int_equal(position_against(day.world, ann, post).attack, 0);
}

static void only_a_clever_monster_goes_round_for_a_flank(void **state)
{
    for (int clever = 0; clever < 2; clever++) {
        FieldDay day = field_day(state, 9, 9);
        Living *ann = face_a_post(&day, "E5", "E4");
        Living *monster = add_foe(&day, ann, clever ? "fox" : "ox", "G6");
        type(ann, "end");
        await_turn(&day, ann);
        type(ann, "end");
        assert_at(monster, clever ? "E6" : "F5");
    }
}

static void a_clever_monster_goes_further_for_a_higher_level(void **state)
{
    for (int clever = 0; clever < 2; clever++) {
        FieldDay day = field_day(state, 1, 12);
        Living *ann = join(day.game, "Ann");
        Living *bob = join(day.game, "Bob");
        Living *monster = add_foe(&day, ann, clever ? "fox" : "ox", "A5");
        combat_attack(day.world, bob, monster);
        put(ann, "A3");
        put(bob, "A8");
        bob->level = 5;
        ann->tactics.auto_move = bob->tactics.auto_move = false;
        pass_rounds(day.game, 21);
        assert_ptr_equal(monster->combat.target, clever ? bob : ann);
    }
}

static void an_archer_keeps_its_distance_and_finds_a_clear_line(void **state)
{
    FieldDay day = field_day(state, 11, 11);
    build(&day, "E5", "n");
    Living *ann = face_a_post(&day, "E5", "K11");
    Living *archer = add_foe(&day, ann, "archer", "E3");
    type(ann, "end");
    await_turn(&day, ann);
    type(ann, "end");
    assert_true(day.world->combat->swings > 0);
    assert_true(hex_distance(seat_of(archer)->at, seat_of(ann)->at) >= 3);
    assert_true(map_has_sight(day.map, seat_of(archer)->at, seat_of(ann)->at));
}

static void a_monster_finds_the_gap_in_a_long_wall(void **state)
{
    FieldDay day = field_day(state, 60, 4);
    for (int16_t column = 0; column < 59; column++) {
        HexName name = hex_name((Hex){column, 1});
        build(&day, name.text, column % 2 ? "s se sw" : "s");
    }
    Living *ann = join(day.game, "Ann");
    add_foe(&day, ann, "ox", "A4");
    ann->tactics.auto_move = false;
    pass_rounds(day.game, 70);
    assert_int_equal(day.world->combat->swings, 0);
    pass_rounds(day.game, 40);
    assert_true(day.world->combat->swings > 0);
}

static void a_missed_deadline_plays_the_turn_and_shortens_the_next(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = face_a_post(&day, "E4", "E5");
    pass_time(day.game, 10 * ROUND_MS - 1);
    type(ann, "move a1");
    assert_int_equal(day.world->combat->swings, 0);
    pass_time(day.game, 1);
    assert_has(unread(ann), "Your time is up");
    assert_int_equal(day.world->combat->swings, 1);
    pass_rounds(day.game, 2);
    assert_int_equal(day.world->combat->swings, 2);

    type(ann, "move f4");
    pass_rounds(day.game, 10);
    assert_true(hex_has_turn(ann));
    assert_int_equal(day.world->combat->swings, 2);
}

static void a_dropped_link_holds_nobody_up(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = join(day.game, "Ann");
    add_foe(&day, ann, "rat", "I9");
    ann->player->link_dead = true;
    pass_rounds(day.game, 15);
    assert_null(ann->combat.fight);
    assert_int_equal(ann->player->exp, 40);
}

static void orders_out_of_turn_wait_in_the_queue(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = face_a_post(&day, "A1", "I9");
    type(ann, "end");
    assert_answer(ann, "move a4", "Queued: move A4.");
    assert_answer(ann, "end", "Queued: end.");
    pass_rounds(day.game, 1);
    assert_at(ann, "A4");
    assert_int_equal(arrlen(ann->combat.queue), 0);
}

static void a_special_waits_until_its_target_is_in_reach(void **state)
{
    FieldDay day = field_day(state, 1, 7);
    Living *ann = join(day.game, "Ann");
    add_monster(day.game, "post");
    type(ann, "bash post");
    assert_at(ann, "A4");
    assert_int_equal(arrlen(ann->combat.cooldowns), 0);
    pass_rounds(day.game, 1);
    assert_at(ann, "A6");
    assert_int_equal(day.world->combat->swings, 1);
}

static void a_spell_needs_only_a_clear_line(void **state)
{
    FieldDay day = field_day(state, 1, 7);
    day.world->sink = NULL;
    Living *mage = add_player_of_class(day.game, "Mage", "sorcerer");
    mage->client = NULL;
    special_order(day.world, mage, definition_in(&day.game->content->specials, "firebolt"),
                  add_monster(day.game, "post"));
    world_settle(day.world);
    assert_at(mage, "A1");
    assert_int_equal(day.world->combat->swings, 1);
}

static void time_stands_still_while_a_player_thinks(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = face_a_post(&day, "E4", "E5");
    const SpecialDef *bash = definition_in(&day.game->content->specials, "bash");
    type(ann, "bash post");
    effect_add(day.world, ann, definition_in(&day.game->content->effects, "poisoned"), 5, NULL);
    await_turn(&day, ann);
    int32_t hp = ann->hp;
    int32_t wait = special_rounds_left(day.world, ann, bash);
    assert_true(wait > 0);
    pass_rounds(day.game, 9);
    assert_has(type(ann, "bash post"), "round");
    assert_int_equal(special_rounds_left(day.world, ann, bash), wait);
    assert_int_equal(ann->hp, hp);
    type(ann, "end");
    await_turn(&day, ann);
    assert_int_equal(ann->combat.effects[0].rounds, 4);
}

static void leaving_in_mid_turn_passes_the_turn_on(void **state)
{
    for (int halted = 0; halted < 2; halted++) {
        FieldDay day = field_day(state, 9, 9);
        day.game->content->tuning.flee.percent = 100;
        Living *ann = face_a_post(&day, "A1", "I9");
        Living *bob = join(day.game, "Bob");
        type(bob, "kill post");
        Time asked_at = day.world->now;
        if (halted)
            combat_halt(day.world, ann, NULL);
        else
            assert_has(type(ann, "flee"), "You flee north");
        await_turn(&day, bob);
        assert_int_equal(day.world->now, asked_at + ROUND_MS);
    }
}

static void a_failed_flight_costs_this_turn_and_not_the_next(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    day.game->content->tuning.flee.max_percent = 0;
    Living *ann = face_a_post(&day, "A1", "I9");
    assert_has(type(ann, "flee"), "cannot get away");
    assert_false(hex_has_turn(ann));
    pass_rounds(day.game, 1);
    assert_true(hex_has_turn(ann));
}

static void fights_that_merge_share_out_hexes_and_numbers(void **state)
{
    FieldDay day = field_day(state, 9, 9);
    Living *ann = face_a_post(&day, "A1", "I9");
    Living *bob = join(day.game, "Bob");
    add_foe(&day, bob, "ox", "I9");
    assert_at(bob, "A1");
    assert_int_equal(day.world->combat->fight_count, 2);
    type(bob, "kill post");
    assert_ptr_equal(ann->combat.fight, bob->combat.fight);
    Board board;
    assert_true(fight_board(day.world, ann->combat.fight, NULL, &board));
    assert_int_equal(arrlen(board.tokens), 4);
    ARRAY_EACH(a, board.tokens)
        for (const Token *b = board.tokens; b < a; b++)
            assert_false(hex_equal(a->at, b->at) || a->number == b->number);
    board_free(&board);
}

static void on_a_full_map_a_newcomer_waits_for_room(void **state)
{
    FieldDay day = field_day(state, 1, 2);
    Living *ann = face_a_post(&day, "A1", "A2");
    Living *bob = join(day.game, "Bob");
    type(bob, "kill post");
    assert_has(type(bob, "moves"), "no room");
    assert_has(type(bob, "map"), "[2]");
    combat_halt(day.world, ann, NULL);
    await_turn(&day, bob);
    assert_at(bob, "A1");
}

static void the_map_shows_walls_ground_tokens_and_moves(void **state)
{
    FieldDay day = field_day(state, 4, 2);
    build(&day, "B1", "n ne se s sw nw");
    day.ground[map_index(day.map, hex_called("D1"))].extra_cost = 1;
    Living *ann = face_a_post(&day, "A1", "D2");
    assert_has(type(ann, "map"), "      A    B    C    D\n"
                                 "  1  (@)  ____  .\n"
                                 "         /####\\      ~2\n"
                                 "  2   A2 \\____/ C2\n"
                                 "           B2       [2]\n"
                                 "(@) you 100/100 at A1, to play with 3 points\n"
                                 "[2] a post 5000/5000 at D2, 3 hexes southeast, out of sight\n");
    assert_has(type(ann, "moves"), "  Score 9: C2(3)\n");
    type(ann, "screenreader on");
    assert_answer(ann, "map",
                  "You, blue 1, 100 health, at A1, to play with 3 points.\n"
                  "A post, red 2, 5000 health, at D2, 3 hexes southeast, out of sight.\n"
                  "Around you: edge north. edge northeast. wall southeast. edge southwest. edge "
                  "northwest.");
}

static void the_largest_map_fits_any_window(void **state)
{
    FieldDay day = field_day(state, MAX_MAP_SIDE, MAX_MAP_SIDE);
    Living *ann = face_a_post(&day, "CV100", "A1");
    static const int WIDTHS[] = {MIN_WIDTH, 80, MAX_WIDTH};
    for (size_t i = 0; i < 3; i++) {
        ((Screen *)ann->client)->width = (uint16_t)WIDTHS[i];
        const char *text = type(ann, "map");
        assert_has(text, "CV99");
        for (size_t length = 0; *text; text += length + 1)
            assert_in_range(length = strcspn(text, "\n"), 1, WIDTHS[i]);
    }
}

static void a_watcher_sees_the_map_and_an_ally_is_spared_it(void **state)
{
    FieldDay day = field_day(state, 5, 5);
    Living *ann = face_a_post(&day, "A1", "E5");
    Living *bob = join(day.game, "Bob");
    Living *cat = join(day.game, "Cat");
    type(bob, "kill post");
    assert_has(type(cat, "watch ann"), "(3) Bob");
    type(ann, "move c1");
    assert_lacks(unread(bob), "[2]");
    assert_has(unread(cat), "(1) Ann 100/100 at C1, to play with 1 point");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_turn_has_three_points_or_two_if_laden),
        STAGE_TEST(a_bad_move_is_refused_and_costs_nothing),
        STAGE_TEST(disengaging_costs_one_point_once),
        STAGE_TEST(a_wall_between_neighbours_stops_blows_and_does_not_engage),
        STAGE_TEST(attack_closes_in_strikes_and_ends_the_turn),
        STAGE_TEST(weapons_reach_one_two_and_eight_hexes),
        STAGE_TEST(a_partial_hex_gives_cover),
        STAGE_TEST(only_an_ally_straight_across_is_a_flank),
        STAGE_TEST(only_a_clever_monster_goes_round_for_a_flank),
        STAGE_TEST(a_clever_monster_goes_further_for_a_higher_level),
        STAGE_TEST(an_archer_keeps_its_distance_and_finds_a_clear_line),
        STAGE_TEST(a_monster_finds_the_gap_in_a_long_wall),
        STAGE_TEST(a_missed_deadline_plays_the_turn_and_shortens_the_next),
        STAGE_TEST(a_dropped_link_holds_nobody_up),
        STAGE_TEST(orders_out_of_turn_wait_in_the_queue),
        STAGE_TEST(a_special_waits_until_its_target_is_in_reach),
        STAGE_TEST(a_spell_needs_only_a_clear_line),
        STAGE_TEST(time_stands_still_while_a_player_thinks),
        STAGE_TEST(leaving_in_mid_turn_passes_the_turn_on),
        STAGE_TEST(a_failed_flight_costs_this_turn_and_not_the_next),
        STAGE_TEST(fights_that_merge_share_out_hexes_and_numbers),
        STAGE_TEST(on_a_full_map_a_newcomer_waits_for_room),
        STAGE_TEST(the_map_shows_walls_ground_tokens_and_moves),
        STAGE_TEST(the_largest_map_fits_any_window),
        STAGE_TEST(a_watcher_sees_the_map_and_an_ally_is_spared_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
