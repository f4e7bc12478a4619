/* Expected values come from enumerating every roll. */
#include <stdio.h>

#include "action/stage.h"
#include "fray/combat/daemon.h"
#include "fray/combat/effects.h"
#include "fray/combat/feud.h"
#include "fray/combat/health.h"
#include "fray/combat/travel.h"

static const char WORLD[] =
    "room 'den' { start = true, exits = { north = 'hall' },"
    "  queryPreferredCombatController = function() return 'd20' end }"
    "room 'hall' { exits = { south = 'den' } }"
    "monster 'imp' { name = 'an imp', stats = { dex = 14, con = 13 }, exp = 50 }"
    "monster 'wisp' { stats = { con = 1 } }"
    "monster 'post' { hp = 1000000000, passive = true }"
    "monster 'ogre' { hp = 500, damage = '200', aggressive = true }"
    "item 'maul' { weapon = { damage = '1d1+30' } }";

typedef struct {
    int64_t swings, hits, criticals, damage, squares;
} Blows;

static void count_blow(void *context, const Event *event)
{
    Blows *blows = context;
    blows->swings += event->kind == EVENT_MISS || event->kind == EVENT_DAMAGE;
    if (event->kind != EVENT_DAMAGE)
        return;
    blows->hits++;
    blows->criticals += event->total == 20;
    blows->damage += event->amount;
    blows->squares += event->amount * event->amount;
}

static Blows swing_at_a_post(void **state, int32_t strength, int32_t armour_class)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *post = add_monster(game, "post");
    ann->stats[STAT_STR] = 10 + 2 * strength;
    post->stats[STAT_DEX] = 2 * armour_class - 10;
    Blows blows = {0};
    game->world->sink = count_blow;
    game->world->sink_context = &blows;
    game->world->dice.state = (uint32_t)(strength * 100 + armour_class);
    combat_attack(game->world, ann, post);
    pass_rounds(game, 9999);
    assert_int_equal(blows.swings, 10000);
    game->world->sink = NULL;
    return blows;
}

static void a_roll_above_armour_class_hits_and_so_does_any_20(void **state)
{
    for (int32_t armour_class = 6; armour_class <= 15; armour_class++) {
        Blows blows = swing_at_a_post(state, 0, armour_class);
        assert_probability(blows.hits, blows.swings, (20 - armour_class) / 20.0);
        assert_probability(blows.criticals, blows.swings, 0.05);
    }
    Blows blows = swing_at_a_post(state, 0, 30);
    assert_int_equal(blows.hits, blows.criticals);
    assert_probability(blows.hits, blows.swings, 0.05);
}

static void mean_damage_is_within_four_and_a_half_standard_errors(void **state)
{
    static const double MEANS[5][4] = {{0.9406, 0.8156, 0.6906, 0.5656},
                                       {1.7937, 1.5312, 1.2688, 1.0063},
                                       {2.9250, 2.4750, 2.0250, 1.5750},
                                       {4.1250, 3.4750, 2.8250, 2.1750},
                                       {5.3250, 4.4750, 3.6250, 2.7750}};
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 4; column++) {
            Blows blows = swing_at_a_post(state, 2 * row - 4, 8 + 2 * column);
            double swings = (double)blows.swings;
            double mean = (double)blows.damage / swings;
            double variance = (double)blows.squares / swings - mean * mean;
            double error = mean - MEANS[row][column];
            if (error * error > 4.5 * 4.5 * variance / swings)
                fail_msg("%f is not %f", mean, MEANS[row][column]);
        }
    }
}

static void running_is_the_middle_die_against_the_quickest_pursuer(void **state)
{
    static const int OF_8000[] = {6272, 5746, 5184, 4598, 4000, 3402, 2816, 2254, 1728, 1250};
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *slow = add_monster(game, "post");
    Living *quick = add_monster(game, "post");
    ann->stats[STAT_DEX] = 18;
    slow->stats[STAT_DEX] = 1;
    combat_attack(game->world, ann, slow);
    combat_attack(game->world, ann, quick);
    game->world->sink = NULL;
    for (int modifier = -4; modifier <= 5; modifier++) {
        quick->stats[STAT_DEX] = 10 + 2 * modifier;
        int escapes = 0;
        for (int i = 0; i < 40000; i++)
            escapes += ann->combat.fight->controller->roll_flight(game->world, ann);
        assert_probability(escapes, 40000, OF_8000[modifier + 4] / 8000.0);
    }
}

static void a_failed_run_gives_the_enemy_its_attack(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *imp = add_monster(game, "imp");
    imp->stats[STAT_DEX] = 40;
    imp->hp = imp->max_hp = 500;
    type(ann, "fight 1");
    assert_has(type(ann, "run"), "cannot get away");
    assert_has(type(ann, "run"), "as soon as you can");
    assert_has(type(ann, "attack"), "stand your ground");
    pass_rounds(game, 1);
    const char *round = unread(ann);
    assert_has(round, "An imp rolls");
    assert_lacks(round, "You roll");
    assert_lacks(round, "get away");
}

static void the_starter_acts_first_in_every_round(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *imp = add_monster(game, "imp");
    ann->hp = ann->max_hp = imp->hp = imp->max_hp = 5000;
    ann->stats[STAT_DEX] = 30;
    combat_attack(game->world, imp, ann);
    pass_rounds(game, 49);
    int blows = 0;
    ARRAY_EACH(heard, game->events)
        if (heard->kind == EVENT_MISS || heard->kind == EVENT_DAMAGE)
            assert_true(SAME_ID(heard->actor, blows++ % 2 ? ann->id : imp->id));
    assert_int_equal(blows, 100);
}

static void a_monster_with_no_hp_has_eight_and_its_constitution(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *imp = add_monster(game, "imp");
    add_monster(game, "wisp");
    const char *list = type(ann, "look");
    assert_has(list, "Exits: north.");
    assert_has(list, "You: AC 10, HP 100/100");
    assert_has(list,
               "1. an imp: AC 12, HP 9/9\n   STR 10 (+0) DEX 14 (+2) CON 13 (+1) INT 10 (+0)");
    assert_has(list, "2. a wisp: AC 10, HP 3/3");
    assert_lacks(type(ann, "look imp"), "AC 12");

    for (int32_t hp = 9; hp > 0; hp--) {
        combat_attack(game->world, ann, imp);
        assert_int_equal(imp->hp, hp < 9 ? hp + 1 : 9);
        imp->hp = hp;
        combat_halt(game->world, imp, NULL);
        combat_halt(game->world, ann, NULL);
        assert_int_equal(imp->max_hp, imp->def->hp);
    }
}

static void a_beaten_player_wakes_on_the_spot_and_is_left_alone(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *ogre = add_monster(game, "ogre");
    Item *maul = add_item(game, ann, "maul");
    ann->level = 10;
    ann->gold = 7;
    combat_damage(game->world, ogre, &(Damage){.attacker = ann, .amount = 100});
    finish_fight(game, ann);
    assert_has(unread(ann), "You wake where you fell");
    assert_int_equal(ann->hp, 1);
    assert_int_equal(ann->gold, 7);
    assert_ptr_equal(maul->holder, ann);
    assert_null(ann->room->items);
    assert_int_equal(ogre->hp, 500);
    assert_int_equal(arrlen(ogre->combat.ledger), 0);

    pass_time(game, seconds(55));
    assert_int_equal(count_events(game, EVENT_FIGHT_START), 1);
    pass_time(game, seconds(10));
    assert_int_equal(count_events(game, EVENT_FIGHT_START), 2);
}

static void monsters_heal_only_when_the_last_player_is_beaten(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *ogre = add_monster(game, "ogre");
    combat_damage(game->world, ogre, &(Damage){.attacker = ann, .amount = 100});
    combat_attack(game->world, bob, ogre);
    combat_damage(game->world, ann, &(Damage){.attacker = ogre, .amount = 100});
    assert_null(ann->combat.fight);
    assert_true(are_foes(game->world, bob, ogre));
    assert_int_equal(ogre->hp, 400);
    combat_damage(game->world, bob, &(Damage){.attacker = ogre, .amount = 100});
    assert_int_equal(ogre->hp, 500);
}

static void a_monster_that_wins_is_rid_of_what_its_effects_did(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *ogre = add_monster(game, "ogre");
    combat_attack(game->world, ann, ogre);
    effect_add(game->world, ogre, catalogue_find(&game->content->effects, "lame"), 5, ann);
    assert_true(ogre->combat.condition.lame);
    combat_damage(game->world, ann, &(Damage){.attacker = ogre, .amount = 100});
    assert_int_equal(arrlen(ogre->combat.effects), 0);
    assert_false(ogre->combat.condition.lame);
}

static void clearing_the_room_pays_and_is_congratulated(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_monster(game, "imp");
    add_monster(game, "imp");
    add_item(game, ann, "maul");
    type(ann, "wield maul");
    for (int killed = 1; killed <= 2; killed++) {
        type(ann, "fight 1");
        finish_fight(game, ann);
        assert_int_equal(ann->player->exp, 50 * killed);
        assert_int_equal(count_seen(game, ann, "d20.cleared"), killed == 2);
    }
    assert_int_equal(last_event(game, EVENT_DAMAGE)->amount, 9);
}

static void rest_takes_a_round_and_heals_one_die(void **state)
{
    static const double MEANS[] = {1.25, 1.875, 2.625, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5};
    enum { RESTS = 2000 };
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_has(type(ann, "rest"), "nothing to heal");
    for (int modifier = -4; modifier <= 4; modifier++) {
        ann->stats[STAT_CON] = 10 + 2 * modifier;
        int32_t healed = 0;
        for (int i = 0; i < RESTS; i++) {
            combat_set_hp(game->world, ann, 50);
            type(ann, "rest");
            assert_int_equal(ann->hp, 50);
            pass_rounds(game, 1);
            assert_int_equal(ann->posture, POSTURE_STANDING);
            healed += ann->hp - 50;
        }
        forget_events(game);
        /* 4.5 standard errors of a d8. */
        assert_float_equal((double)healed / RESTS, MEANS[modifier + 4], 0.23);
    }
    combat_set_hp(game->world, ann, 99);
    type(ann, "rest");
    pass_rounds(game, 1);
    assert_answer(ann, "health", "Health: 100/100 HP.");
}

static void each_kind_of_slip_has_its_own_message(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_has(type(ann, "fight 1"), "nobody here");
    add_monster(game, "imp");
    assert_has(type(ann, "  "), "You typed nothing");
    assert_has(type(ann, "xyzzy"), "xyzzy");
    assert_has(type(ann, "fight"), "Fight whom?");
    assert_has(type(ann, "fight one"), "is not a number");
    assert_has(type(ann, "fight 2"), "runs from 1 to 1");
    assert_has(type(ann, "fight -1"), "runs from 1 to 1");
    assert_has(type(ann, "fight 99999999999999999999"), "runs from 1 to 1");
    assert_has(type(ann, "run"), "not fighting");
    assert_has(type(ann, "bash imp"), "rules");
    assert_null(ann->combat.fight);
    type(ann, "north");
    assert_string_equal(type(ann, ""), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_roll_above_armour_class_hits_and_so_does_any_20),
        STAGE_TEST(mean_damage_is_within_four_and_a_half_standard_errors),
        STAGE_TEST(running_is_the_middle_die_against_the_quickest_pursuer),
        STAGE_TEST(a_failed_run_gives_the_enemy_its_attack),
        STAGE_TEST(the_starter_acts_first_in_every_round),
        STAGE_TEST(a_monster_with_no_hp_has_eight_and_its_constitution),
        STAGE_TEST(a_beaten_player_wakes_on_the_spot_and_is_left_alone),
        STAGE_TEST(monsters_heal_only_when_the_last_player_is_beaten),
        STAGE_TEST(a_monster_that_wins_is_rid_of_what_its_effects_did),
        STAGE_TEST(clearing_the_room_pays_and_is_congratulated),
        STAGE_TEST(rest_takes_a_round_and_heals_one_die),
        STAGE_TEST(each_kind_of_slip_has_its_own_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
