/* Random maps, checked against slow and simple ways of getting the same answers. */
#include <stdio.h>

#include "combat/controllers/hex/hex.h"
#include "combat/controllers/hex/search.h"
#include "field_day.h"
#include "fray/base/numbers.h"
#include "fray/combat/feud.h"

enum { MOST = 12, FAR = 100000 };

#define EACH_HEX(hex, map)                                              \
    for (Hex hex = {0, 0}; (hex).row < (map)->rows;                     \
         (hex).column = (int16_t)(((hex).column + 1) % (map)->columns), \
             (hex).row = (int16_t)((hex).row + !(hex).column))

static void roughen(const BattleMap *map, Ground *ground, Dice *dice)
{
    int32_t wall_percent = dice_between(dice, 0, 18);
    EACH_HEX(hex, map)
    {
        for (HexSide side = 0; side < HEX_SIDE_COUNT; side++)
            if (dice_chance(dice, wall_percent))
                map_build_wall(map, ground, hex, side);
        if (dice_chance(dice, 25))
            ground[map_index(map, hex)].extra_cost =
                (uint8_t)dice_die(dice, dice_chance(dice, 80) ? 2 : MAX_TRAVEL_COST - 1);
    }
}

static BattleMap random_map(Ground ground[MOST * MOST], Dice *dice)
{
    memset(ground, 0, sizeof(Ground[MOST * MOST]));
    BattleMap map = {.ground = ground, .columns = dice_die(dice, MOST)};
    map.rows = dice_die(dice, MOST);
    roughen(&map, ground, dice);
    return map;
}

/* Bellman and Ford's way: relax every step until nothing changes. */
static void slow_costs(const BattleMap *map, Hex from, const bool *barred, int32_t *costs)
{
    for (size_t i = 0; i < (size_t)MOST * MOST; i++)
        costs[i] = i == map_index(map, from) ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        EACH_HEX(hex, map)
        {
            for (HexSide side = 0; side < HEX_SIDE_COUNT; side++) {
                Hex next = hex_neighbour(hex, side);
                if (!map_contains(map, next) || map_has_wall(map, next, hex_side_opposite(side)) ||
                    (barred && barred[map_index(map, next)]))
                    continue;
                int32_t cost = costs[map_index(map, hex)] + map_cost(map, next);
                changed |= cost < costs[map_index(map, next)];
                costs[map_index(map, next)] = min32(cost, costs[map_index(map, next)]);
            }
        }
    }
}

static Hex random_hex(const BattleMap *map, Dice *dice)
{
    Hex hex = {.column = (int16_t)dice_between(dice, 0, map->columns - 1)};
    hex.row = (int16_t)dice_between(dice, 0, map->rows - 1);
    return hex;
}

static void paths_are_shortest(void **state)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Dice dice = {seed};
        Ground ground[MOST * MOST];
        BattleMap map = random_map(ground, &dice);
        Hex from = random_hex(&map, &dice);
        bool barred[MOST * MOST];
        for (size_t i = 0; i < map_area(&map); i++)
            barred[i] = seed % 2 && dice_chance(&dice, 10);
        int32_t costs[MOST * MOST];
        slow_costs(&map, from, barred, costs);
        Search search = {.map = &map, .origin = from, .dearest = MAX_TRAVEL_COST, .barred = barred};
        for (size_t question = 0; question < 2 * map_area(&map); question++) {
            Hex hex = random_hex(&map, &dice);
            if (min32(search_cost(&search, hex), FAR) != costs[map_index(&map, hex)])
                fail_msg("seed %llu", (unsigned long long)seed);
        }
        search_free(&search);
    }
}

static void a_way_across_a_wide_field_looks_at_little_of_it(void **state)
{
    static Ground ground[MAX_MAP_SIDE * MAX_MAP_SIDE];
    BattleMap map = {.columns = MAX_MAP_SIDE, .rows = MAX_MAP_SIDE, .ground = ground};
    Hex corner = {MAX_MAP_SIDE - 1, MAX_MAP_SIDE - 1};
    ground[map_index(&map, corner)].extra_cost = 2;
    int32_t steps = hex_distance((Hex){0, 0}, corner);
    Search search = {.map = &map, .dearest = MAX_TRAVEL_COST};
    assert_int_equal(search_cost(&search, corner), steps + 2);
    assert_in_range(arrlen(search.leads), steps, 4 * steps);
    search_free(&search);
}

static void on_open_ground_all_is_in_sight_and_distance_is_the_path(void **state)
{
    static const Ground OPEN[MOST * MOST];
    for (int32_t rows = 1; rows <= MOST; rows += MOST - 1) {
        BattleMap map = {.columns = MOST, .rows = rows, .ground = OPEN};
        EACH_HEX(a, &map)
        {
            int32_t costs[MOST * MOST];
            slow_costs(&map, a, NULL, costs);
            EACH_HEX(b, &map)
            {
                assert_true(map_has_sight(&map, a, b));
                assert_int_equal(hex_distance(a, b), costs[map_index(&map, b)]);
            }
        }
    }
}

static void sight_is_mutual_and_needs_a_straight_way_with_no_wall(void **state)
{
    int64_t seen = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Ground ground[MOST * MOST];
        BattleMap map = random_map(ground, &(Dice){seed});
        for (size_t i = 0; i < map_area(&map); i++)
            ground[i].extra_cost = 0;
        EACH_HEX(a, &map)
        {
            int32_t steps[MOST * MOST];
            slow_costs(&map, a, NULL, steps);
            EACH_HEX(b, &map)
            {
                bool sight = map_has_sight(&map, a, b);
                seen += sight;
                if (sight != map_has_sight(&map, b, a) ||
                    (sight && steps[map_index(&map, b)] != hex_distance(a, b)))
                    fail_msg("seed %llu", (unsigned long long)seed);
            }
        }
    }
    assert_true(seen > 10000);
}

static void every_hex_has_a_name_that_reads_back(void **state)
{
    BattleMap map = {.columns = MAX_MAP_SIDE, .rows = MAX_MAP_SIDE};
    EACH_HEX(hex, &map)
    {
        HexName name = hex_name(hex);
        assert_true(hex_equal(hex_called(name.text), hex));
    }
}

/* Follows the events of a game, knowing only the boards that a viewer could have. */
typedef struct {
    FieldDay day;
    uint64_t seed;
    int64_t steps, blows;
    struct {
        Hex at;
        int32_t points;
        bool has_moved;
    } turns[64]; /* by the slot of the living's id */
} Referee;

#define RULE(referee, holds)                                                        \
    do {                                                                            \
        if (!(holds))                                                               \
            fail_msg("seed %llu: %s", (unsigned long long)(referee)->seed, #holds); \
    } while (0)

static int32_t fair_cost(const Referee *referee, const Board *board, const Token *mover)
{
    const World *world = referee->day.world;
    const BattleMap *map = board->map;
    Hex from = referee->turns[mover->who.id.handle.slot].at;
    bool barred[MOST * MOST] = {0};
    bool engaged = false;
    ARRAY_EACH(other, board->tokens) {
        if (other->team == mover->team &&
            !are_foes(world, living_find(world, other->who.id), living_find(world, mover->who.id)))
            continue;
        barred[map_index(map, other->at)] = true;
        engaged |= hex_distance(from, other->at) == 1 &&
                   !map_has_wall(map, from, hex_bearing(from, other->at));
    }
    int32_t costs[MOST * MOST];
    slow_costs(map, from, barred, costs);
    return costs[map_index(map, mover->at)] +
           (engaged && !referee->turns[mover->who.id.handle.slot].has_moved);
}

static void judge(void *context, const Event *event)
{
    Referee *referee = context;
    bool is_blow = event->kind == EVENT_MISS || (event->kind == EVENT_DAMAGE && event->verb);
    if (event->kind != EVENT_TURN && event->kind != EVENT_STEP && !is_blow)
        return;
    Board board;
    RULE(referee, fight_board(referee->day.world, event->fight, NULL, &board));
    ARRAY_EACH(a, board.tokens)
        for (const Token *b = board.tokens; b < a; b++)
            RULE(referee, !hex_equal(a->at, b->at));

    const Token *actor = board_token(&board, event->actor.id);
    __typeof__(&*referee->turns) turn = &referee->turns[event->actor.id.handle.slot];
    if (event->kind == EVENT_TURN) {
        turn->points = (int32_t)event->amount;
        turn->has_moved = false;
    } else if (event->kind == EVENT_STEP) {
        RULE(referee, event->amount == fair_cost(referee, &board, actor));
        turn->points -= (int32_t)event->amount;
        turn->has_moved = true;
        RULE(referee, turn->points >= 0);
        referee->steps++;
    } else {
        const Token *target = board_token(&board, event->target.id);
        RULE(referee, turn->points >= 1 && map_has_sight(board.map, actor->at, target->at));
        referee->blows++;
    }
    turn->at = actor->at;
    board_free(&board);
}

static void act_at_random(World *world, Living *player, Living **monsters, Dice *dice)
{
    const ControllerCommand *commands = HEX_COMMANDS;
    Hex hex = {.column = (int16_t)dice_between(dice, 0, MOST)};
    hex.row = (int16_t)dice_between(dice, 0, MOST);
    HexName name = hex_name(hex);
    int32_t choice = dice_die(dice, 20);
    if (choice == 1)
        combat_halt(world, player, NULL);
    else if (choice == 2 || !player->combat.fight)
        combat_attack(world, player, monsters[dice_die(dice, 4) - 1]);
    else if (choice < 8)
        commands[0].run(world, player, HEX_SIDE_INITIALS[dice_die(dice, HEX_SIDE_COUNT) - 1]);
    else if (choice < 14)
        commands[0].run(world, player, name.text);
    else
        commands[dice_between(dice, 1, 4)].run(world, player, "");
    world_settle(world);
}

static void nobody_moves_through_walls_or_enemies_or_beyond_their_points(void **state)
{
    static const char *const KINDS[] = {"ox", "fox", "archer", "ox"};
    int64_t steps = 0;
    int64_t blows = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Dice dice = {seed};
        int32_t columns = dice_between(&dice, 2, MOST);
        Referee referee = {field_day(state, columns, dice_between(&dice, 2, MOST)), .seed = seed};
        FieldDay *day = &referee.day;
        roughen(day->map, day->ground, &dice);
        Living *players[] = {join(day->game, "Ann"), join(day->game, "Bob")};
        add_item(day->game, players[1], "anvil");
        Living *monsters[4];
        for (int i = 0; i < 4; i++)
            monsters[i] = add_monster(day->game, KINDS[i]);
        players[0]->hp = players[0]->max_hp = players[1]->hp = players[1]->max_hp = 5000;
        day->world->sink = judge;
        day->world->sink_context = &referee;
        for (int i = 0; i < 300; i++) {
            act_at_random(day->world, players[i % 2], monsters, &dice);
            pass_time(day->game, dice_die(&dice, ROUND_MS));
        }
        day->world->sink = NULL;
        steps += referee.steps;
        blows += referee.blows;
    }
    assert_true(steps > 1000 && blows > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(paths_are_shortest),
        STAGE_TEST(a_way_across_a_wide_field_looks_at_little_of_it),
        STAGE_TEST(on_open_ground_all_is_in_sight_and_distance_is_the_path),
        STAGE_TEST(sight_is_mutual_and_needs_a_straight_way_with_no_wall),
        STAGE_TEST(every_hex_has_a_name_that_reads_back),
        STAGE_TEST(nobody_moves_through_walls_or_enemies_or_beyond_their_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
