/* Controllers that are written in Lua. */
#include <stdio.h>

#include "action/stage.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/combat/health.h"

typedef struct {
    Game *game;
    Living *ann, *ox;
} Scene;

static Scene begin(void **state, const char *methods)
{
    char lua[2000];
    snprintf(lua, sizeof lua,
             "room 'ring' { start = true, exits = { north = 'hall' },"
             "  queryPreferredCombatController = function() return 'mine' end }"
             "room 'hall' { exits = { south = 'ring' } }"
             "monster 'ox' { name = 'an ox', hp = 50, exp = 90 }"
             "tuning { flee = { percent = 100 } }"
             "function trade(fight)"
             "  for _, one in ipairs(fight:combatants()) do"
             "    local foe = one.exists and one:foes()[1]"
             "    if foe then foe:damage(10, one) end"
             "  end "
             "end "
             "controller 'mine' { %s }",
             methods);
    Game *game = stage_begin(state, lua);
    Living *ann = join(game, "Ann");
    return (Scene){game, ann, add_monster(game, "ox")};
}

static void its_rounds_share_the_damage_path_and_the_ledger(void **state)
{
    Scene scene = begin(state, "nextRound = trade");
    type(scene.ann, "kill ox");
    assert_string_equal(scene.ann->combat.fight->controller->name, "mine");
    assert_int_equal(scene.ox->hp, 40);
    finish_fight(scene.game, scene.ann);
    assert_int_equal(scene.ann->hp, 60);
    assert_int_equal(scene.ann->player->exp, 90);
    assert_int_equal(count_events(scene.game, EVENT_DEATH), 1);
}

static void it_may_refuse_to_start(void **state)
{
    Scene scene = begin(state, "nextRound = trade, evaluateCombatStart = function(fight)"
                               "  return fight.starter.level > 1 end");
    assert_has(type(scene.ann, "kill ox"), "cannot begin");
    assert_null(feud_between(scene.game->world, scene.ann, scene.ox));
    scene.ann->level = 2;
    assert_has(type(scene.ann, "kill ox"), "You attack");
}

static void it_says_when_the_fight_is_over(void **state)
{
    Scene scene = begin(state, "nextRound = trade,"
                               "evaluateCombatEnd = function(fight) return fight.round == 2 end");
    type(scene.ann, "kill ox");
    pass_rounds(scene.game, 3);
    assert_null(scene.ann->combat.fight);
    assert_int_equal(scene.ox->hp, 30);
}

static void a_round_can_draw_others_in_with_start_combat(void **state)
{
    Scene scene = begin(state, "nextRound = function(fight)"
                               "  for _, ox in ipairs(fight.room:monsters()) do"
                               "    ox:startCombat(fight.starter) end end");
    add_monster(scene.game, "ox");
    type(scene.ann, "kill ox");
    assert_int_equal(scene.ann->combat.foe_count, 2);
}

static void fleeing_and_coming_back_brings_no_round_forward(void **state)
{
    Scene scene = begin(state, "nextRound = trade");
    type(scene.ann, "kill ox");
    for (int i = 0; i < 3; i++) {
        assert_has(type(scene.ann, "flee"), "You flee north");
        assert_has(type(scene.ann, "south"), "take up the fight");
    }
    assert_int_equal(scene.ox->hp, 40);
    pass_rounds(scene.game, 1);
    assert_int_equal(scene.ox->hp, 30);
}

static void specials_are_queued_and_run_on_a_turn(void **state)
{
    Scene scene = begin(state, "nextRound = function(fight)"
                               "  for one in fight:turns() do one:beginTurn() end end");
    type(scene.ann, "kill ox");
    assert_has(type(scene.ann, "bash ox"), "Queued");
    assert_int_equal(scene.game->world->combat->swings, 0);
    pass_rounds(scene.game, 1);
    assert_int_equal(scene.game->world->combat->swings, 1);
}

static void any_failure_ends_the_fight_and_leaves_no_grudge(void **state)
{
    static const char *const FAULTS[] = {
        "nextRound = function() error('oops') end",
        "nextRound = function() while true do end end",
        "nextRound = function() while true do pcall(function() while true do end end) end end",
        "nextRound = function() local function deep() return 1 + deep() end deep() end",
        "nextRound = function(fight) fight:halt() fight.starter:damage('x') end",
        "nextRound = trade, evaluateCombatStart = function() error({}) end",
        "nextRound = trade, evaluateCombatStart = function() while true do end end",
        "nextRound = trade, evaluateCombatEnd = function(fight) return fight.nonsense end",
        "nextRound = function(fight) fight.starter:kill() end, spares = function() error() end",
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        Scene scene = begin(state, FAULTS[i]);
        type(scene.ann, "kill ox");
        assert_int_equal(scene.game->world->combat->fight_count, 0);
        assert_null(feud_between(scene.game->world, scene.ann, scene.ox));
        assert_int_equal(count_events(scene.game, EVENT_DEATH), 0);
        assert_true(scene.ann->hp > 0);
    }
}

static void a_round_may_do_its_worst_to_its_own_fight(void **state)
{
    static const char *const DEEDS[] = {
        "fight:halt() for one in fight:turns() do one:beginTurn() end",
        "for _, one in ipairs(fight:combatants()) do one:kill() end",
        "for one in fight:turns() do one:yield() end",
        "for one in fight:turns() do one:flee() end",
        "fight.starter:halt() fight.room:monsters()[1]:halt()",
    };
    for (size_t i = 0; i < sizeof DEEDS / sizeof *DEEDS; i++) {
        char methods[200];
        snprintf(methods, sizeof methods, "nextRound = function(fight) %s end", DEEDS[i]);
        Scene scene = begin(state, methods);
        type(scene.ann, "kill ox");
        assert_int_equal(count_events(scene.game, EVENT_FIGHT_END), 1);
        assert_int_equal(scene.game->world->combat->fight_count, 0);
    }
}

static void whoever_is_spared_and_yields_does_not_bleed_to_death(void **state)
{
    Scene scene = begin(state, "spares = function() return true end,"
                               "nextRound = function(fight) local loser = fight.starter"
                               "  loser:kill() loser:addEffect('bleeding', 5) loser:yield() end");
    assert_has(type(scene.ann, "kill ox"), "You yield.");
    pass_rounds(scene.game, 5);
    assert_int_equal(scene.ann->hp, 1);
    assert_int_equal(count_events(scene.game, EVENT_YIELD), 1);
    assert_int_equal(count_events(scene.game, EVENT_DEATH), 0);
}

static void whoever_leaves_for_other_rules_in_mid_round_gets_no_turn(void **state)
{
    Scene scene = begin(state, "nextRound = function(fight)"
                               "  local turns, ann = fight:turns(), fight.starter"
                               "  ann:flee() ann:startCombat(ann.room:spawn('ox'))"
                               "  for one in turns do one:beginTurn() end end");
    assert_lacks(type(scene.ann, "kill ox"), "fighting stops");
    assert_string_equal(scene.ann->combat.fight->controller->name, "standard");
}

static void rules_that_do_nothing_peter_out(void **state)
{
    Scene scene = begin(state, "nextRound = function() end,"
                               "evaluateCombatEnd = function() return false end");
    type(scene.ann, "kill ox");
    pass_rounds(scene.game, 10);
    assert_has(unread(scene.ann), "peters out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(its_rounds_share_the_damage_path_and_the_ledger),
        STAGE_TEST(it_may_refuse_to_start),
        STAGE_TEST(it_says_when_the_fight_is_over),
        STAGE_TEST(a_round_can_draw_others_in_with_start_combat),
        STAGE_TEST(fleeing_and_coming_back_brings_no_round_forward),
        STAGE_TEST(specials_are_queued_and_run_on_a_turn),
        STAGE_TEST(any_failure_ends_the_fight_and_leaves_no_grudge),
        STAGE_TEST(a_round_may_do_its_worst_to_its_own_fight),
        STAGE_TEST(whoever_is_spared_and_yields_does_not_bleed_to_death),
        STAGE_TEST(whoever_leaves_for_other_rules_in_mid_round_gets_no_turn),
        STAGE_TEST(rules_that_do_nothing_peter_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
