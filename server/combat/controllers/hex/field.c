#include "field.h"

#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/feud.h"
#include "search.h"

enum { OPEN_COLUMNS = 11, OPEN_ROWS = 7 };

static const Ground OPEN_GROUND[OPEN_COLUMNS * OPEN_ROWS];
static const Hex OPEN_STARTS[TEAM_COUNT] = {{2, 3}, {8, 3}};
static const BattleMap OPEN_FIELD = {
    OPEN_COLUMNS,
    OPEN_ROWS,
    OPEN_GROUND,
    {{&OPEN_STARTS[TEAM_BLUE], 1}, {&OPEN_STARTS[TEAM_RED], 1}},
};

const BattleMap *map_of(const Room *room)
{
    return room->def->battle_map ? room->def->battle_map : &OPEN_FIELD;
}

static bool is_ground(const BattleMap *map, Hex hex)
{
    return map_contains(map, hex) && !map_is_impassable(map, hex);
}

/* The team's first free start, or else the free hex nearest to its first. `overflow` goes on from
 * where it stopped for the last member. */
static bool find_room(Search *overflow, const bool *taken, Team team, Hex *hex)
{
    const BattleMap *map = overflow->map;
    for (int32_t i = 0; !overflow->marks && i < map->starts[team].count; i++) {
        *hex = map->starts[team].hexes[i];
        if (!taken[map_index(map, *hex)])
            return true;
    }
    while (search_next(overflow, hex))
        if (!taken[map_index(map, *hex)])
            return true;
    return false;
}

/* After a merge two may have the same hex, and after a reload a hex may be gone. */
static void give_out_hexes(const Fight *fight)
{
    const BattleMap *map = map_of(fight->room);
    bool *taken = memory_zeroed(map_area(map));
    ARRAY_EACH(member, fight->members) {
        Seat *seat = seat_of(*member);
        seat->placed = seat->placed && is_ground(map, seat->at) && !taken[map_index(map, seat->at)];
        if (seat->placed)
            taken[map_index(map, seat->at)] = true;
    }
    for (Team team = 0; team < TEAM_COUNT; team++) {
        Search overflow = {
            .map = map, .origin = map->starts[team].hexes[0], .dearest = MAX_TRAVEL_COST};
        ARRAY_EACH(member, fight->members) {
            Seat *seat = seat_of(*member);
            if (!seat->placed && seat->team == team && find_room(&overflow, taken, team, &seat->at))
                seat->placed = taken[map_index(map, seat->at)] = true;
        }
        search_free(&overflow);
    }
    free(taken);
}

static void give_out_numbers(const Fight *fight)
{
    int32_t highest = (int32_t)arrlen(fight->members);
    ARRAY_EACH(member, fight->members)
        highest = max32(highest, seat_of(*member)->number);
    bool *taken = memory_zeroed((size_t)highest + 1);
    ARRAY_EACH(member, fight->members) {
        Seat *seat = seat_of(*member);
        if (taken[seat->number])
            seat->number = 0;
        taken[seat->number] = true;
    }
    int32_t next = 1;
    ARRAY_EACH(member, fight->members) {
        if (seat_of(*member)->number)
            continue;
        while (taken[next])
            next++;
        seat_of(*member)->number = next++;
    }
    free(taken);
}

void field_place_everyone(const Fight *fight)
{
    give_out_hexes(fight);
    give_out_numbers(fight);
}

bool is_on_field_with(const Living *living, const Living *other)
{
    return other && other->combat.fight == living->combat.fight && seat_of(other)->placed;
}

int32_t full_points(const World *world, const Living *living)
{
    const HexTuning *rules = hex_rules(world);
    bool laden = living->load > living->stats[STAT_STR] * rules->laden_per_str;
    return laden ? rules->points.laden : rules->points.turn;
}

int32_t weapon_range(const World *world, const Living *living)
{
    const HexTuning *rules = hex_rules(world);
    const int32_t ranges[REACH_COUNT] = {rules->reach.melee, rules->reach.polearm,
                                         rules->reach.ranged};
    return ranges[preferred_reach(living)];
}

bool can_strike(const Living *attacker, const Living *target, int32_t range)
{
    return seat_of(attacker)->placed && is_on_field_with(attacker, target) &&
           is_in_range(map_of(attacker->combat.fight->room), seat_of(attacker)->at,
                       seat_of(target)->at, range);
}

bool would_flank(const World *world, const Living *attacker, Hex from, const Living *target)
{
    const Fight *fight = attacker->combat.fight;
    Hex middle = seat_of(target)->at;
    if (hex_distance(from, middle) != 1)
        return false;
    HexSide onward = hex_bearing(from, middle);
    if (!map_is_open(map_of(fight->room), middle, onward))
        return false;
    ARRAY_EACH(member, fight->members) {
        const Seat *seat = seat_of(*member);
        if (seat->placed && hex_equal(seat->at, hex_neighbour(middle, onward)))
            return *member != attacker && seat->team == seat_of(attacker)->team &&
                   !are_foes(world, attacker, *member);
    }
    return false;
}

Position position_against(const World *world, const Living *attacker, const Living *target)
{
    const HexTuning *rules = hex_rules(world);
    Hex from = seat_of(attacker)->at;
    Hex to = seat_of(target)->at;
    int32_t distance = hex_distance(from, to);
    return (Position){
        .distance = distance <= rules->reach.melee     ? REACH_MELEE
                    : distance <= rules->reach.polearm ? REACH_POLEARM
                                                       : REACH_RANGED,
        .to_hit =
            map_gives_cover(map_of(attacker->combat.fight->room), to) ? -rules->cover_to_hit : 0,
        .attack = would_flank(world, attacker, from, target) ? rules->flank_attack : 0};
}
