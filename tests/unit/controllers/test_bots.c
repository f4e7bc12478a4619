/* Players type at random in rooms of every controller, with pets, specials and deaths. */
#include <stdio.h>

#include "action/stage.h"
#include "fray/base/memory.h"
#include "fray/combat/board.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/world/party.h"

static const char WORLD[] =
    "local RING = { 'hex', 'd20', 'journey', 'mine' }"
    "for i, name in ipairs(RING) do room(name) { start = i == 1, pvp = true,"
    "  exits = { east = RING[i % 4 + 1], west = RING[(i + 2) % 4 + 1] },"
    "  monsters = { 'rat', 'rat', 'wolf', 'witch' }, items = { 'firebomb', 'potion', 'shortbow' },"
    "  queryPreferredCombatController = function() return name end } end "
    "monster 'rat' { hp = 8, wimpy = 3, respawn = 5 }"
    "monster 'wolf' { aggressive = true, hunts = true, damage = '3d8', respawn = 5 }"
    "monster 'witch' { reach = 'ranged', stats = { int = 16 }, respawn = 5, wanders = true,"
    "  specials = { 'firebolt', 'frost', 'calm', 'whirlwind', 'bash' } }"
    "controller 'mine' { nextRound = function(fight) for one in fight:turns() do"
    "  local foe = one:beginTurn() if foe then one:attack(foe) end end end }";

static const char *const LINES[] = {"east",
                                    "west",
                                    "kill rat",
                                    "kill 2.rat",
                                    "kill witch",
                                    "kill wolf",
                                    "kill ann",
                                    "kill bob",
                                    "attack",
                                    "attack 2",
                                    "assist cat",
                                    "flee",
                                    "run",
                                    "fight 1",
                                    "rest",
                                    "sleep",
                                    "stand",
                                    "hide",
                                    "look",
                                    "map",
                                    "moves",
                                    "move n",
                                    "move se",
                                    "move e4",
                                    "end",
                                    "bash",
                                    "whirlwind",
                                    "cleave wolf",
                                    "get all",
                                    "drop all",
                                    "wield bow",
                                    "use firebomb",
                                    "use potion bob",
                                    "wimpy 30",
                                    "automove",
                                    "autoattack",
                                    "watch ann",
                                    "queue clear",
                                    "journey new",
                                    "journey hero",
                                    "journey begin",
                                    "journey fight",
                                    "journey monster holem",
                                    "journey monster zombie",
                                    "screenreader",
                                    "retreat"};

static void check_board(const World *world, const Fight *fight)
{
    Board board;
    fight_board(world, fight, fight->members[0], &board);
    ARRAY_EACH(a, board.tokens)
        for (const Token *b = board.tokens; b < a; b++)
            assert_false(hex_equal(a->at, b->at) || a->number == b->number);
    board_free(&board);
}

static void check_invariants(const World *world)
{
    LIST_EACH(fight, world->combat->fights) {
        assert_string_not_equal(fight->controller->name, "journey");
        ARRAY_EACH(member, fight->members)
            assert_ptr_equal((*member)->combat.fight, fight);
        check_board(world, fight);
    }
    POOL_EACH(Living, living, &world->livings) {
        assert_in_range(living->hp, 1, living->max_hp);
        assert_true(living->combat.fight || (!living->combat.seat && !living->combat.foe_count));
        if (living->def && !living->combat.fight)
            assert_int_equal(living->max_hp, living->def->hp);
    }
}

static void nothing_that_players_type_breaks_a_fight(void **state)
{
    int32_t deaths = 0;
    int32_t steps = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        Game *game = stage_begin(state, WORLD);
        Dice dice = {seed};
        Living *players[] = {join(game, "Ann"), join(game, "Bob"), join(game, "Cat")};
        players[0]->level = 10;
        pet_set_owner(game->world, add_monster(game, "witch"), players[1]->id);
        for (int i = 0; i < 3000; i++) {
            Living *player = players[dice_die(&dice, COUNT_OF(players)) - 1];
            type(player, LINES[dice_die(&dice, COUNT_OF(LINES)) - 1]);
            player->player->link_dead = dice_chance(&dice, 5);
            if (dice_chance(&dice, 1))
                combat_halt(game->world, player, NULL);
            pass_time(game, dice_die(&dice, ROUND_MS));
            check_invariants(game->world);
        }
        deaths += count_events(game, EVENT_DEATH);
        steps += count_events(game, EVENT_STEP);
    }
    assert_true(deaths > 200 && steps > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(nothing_that_players_type_breaks_a_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
