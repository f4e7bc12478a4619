#include "moves.h"

#include <stdlib.h>

#include "field.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/feud.h"
#include "fray/world/player.h"
#include "search.h"

/* The field as one combatant sees it. The flags are by map_index(). */
typedef struct {
    const World *world;
    const BattleMap *map;
    const Living *mover;
    Hex *enemies;
    bool *has_enemy, *has_anyone;
} Outlook;

bool is_at_keyboard(const Living *living)
{
    return living->player && living->client && !living->player->link_dead;
}

static bool is_clever(const World *world, const Living *living)
{
    return living->stats[STAT_INT] >= hex_rules(world)->clever.intelligence;
}

static void note_enemy(Outlook *outlook, Hex hex)
{
    outlook->has_enemy[map_index(outlook->map, hex)] = true;
    arrput(outlook->enemies, hex);
}

/* An enemy is anyone of the other team, and any foe in one's own. */
static Outlook look_around(const World *world, const Living *mover)
{
    const BattleMap *map = map_of(mover->combat.fight->room);
    Outlook outlook = {
        world, map, mover, NULL, memory_zeroed(map_area(map)), memory_zeroed(map_area(map))};
    Team team = seat_of(mover)->team;
    ARRAY_EACH(member, mover->combat.fight->members) {
        const Seat *seat = seat_of(*member);
        if (!seat->placed || *member == mover)
            continue;
        outlook.has_anyone[map_index(map, seat->at)] = true;
        if (seat->team != team)
            note_enemy(&outlook, seat->at);
    }
    LIST_EACH(side, mover->combat.feuds) {
        const Seat *seat = side->feud->engaged ? seat_of(side->opponent) : NULL;
        if (seat && seat->placed && seat->team == team)
            note_enemy(&outlook, seat->at);
    }
    return outlook;
}

/* Only the first move of a turn pays it. */
static int32_t cost_of_disengaging(const Outlook *outlook, int32_t points)
{
    if (points < full_points(outlook->world, outlook->mover))
        return 0;
    const Seat *seat = seat_of(outlook->mover);
    for (HexSide side = 0; side < HEX_SIDE_COUNT; side++)
        if (map_is_open(outlook->map, seat->at, side) &&
            outlook->has_enemy[map_index(outlook->map, hex_neighbour(seat->at, side))])
            return hex_rules(outlook->world)->points.disengage;
    return 0;
}

static BoardMove *reachable_hexes(const Outlook *outlook, int32_t points)
{
    Hex here = seat_of(outlook->mover)->at;
    int32_t toll = cost_of_disengaging(outlook, points);
    int32_t budget = condition_of(outlook->mover).lame ? 0 : points - toll;
    BoardMove *moves = NULL;
    arrput(moves, (BoardMove){.to = here});
    Search search = {
        .map = outlook->map, .origin = here, .dearest = budget, .barred = outlook->has_enemy};
    for (Hex hex; search_next(&search, &hex) && search.radius <= budget;)
        if (search.radius && !outlook->has_anyone[map_index(outlook->map, hex)])
            arrput(moves, ((BoardMove){.to = hex, .cost = toll + search.radius}));
    search_free(&search);
    return moves;
}

/* The ways from the target to everywhere. They go round enemies, and round allies who already hold
 * a place beside the target, unless that leaves no way at all. It spoils `has_enemy`. */
static Search search_from(Outlook *outlook, Hex target)
{
    const BattleMap *map = outlook->map;
    for (HexSide side = 0; side < HEX_SIDE_COUNT; side++) {
        if (map_is_open(map, target, side)) {
            size_t beside = map_index(map, hex_neighbour(target, side));
            outlook->has_enemy[beside] |= outlook->has_anyone[beside];
        }
    }
    Hex here = seat_of(outlook->mover)->at;
    Search plain = {.map = map,
                    .origin = target,
                    .dearest =
                        max32(full_points(outlook->world, outlook->mover), map_cost(map, here))};
    Search careful = plain;
    careful.barred = outlook->has_enemy;
    if (search_cost(&careful, here) != NO_WAY)
        return careful;
    search_free(&careful);
    return plain;
}

/* In points. Where there is no way, nearer in a straight line still counts for something. */
static int32_t remoteness(Search *from_target, Hex hex)
{
    const BattleMap *map = from_target->map;
    int32_t cost = search_cost(from_target, hex);
    if (cost == NO_WAY)
        return (int32_t)map_area(map) * MAX_TRAVEL_COST + hex_distance(hex, from_target->origin);
    return cost - map_cost(map, hex) + 1;
}

static int32_t spacing(const Outlook *outlook, Hex hex, int32_t range)
{
    int32_t room = min32(range, hex_rules(outlook->world)->archers_keep);
    for (ptrdiff_t i = 0; i < arrlen(outlook->enemies) && room > 1; i++)
        room = min32(room, hex_distance(hex, outlook->enemies[i]));
    return room;
}

static int32_t worth_in_range(const Outlook *outlook, Hex hex, int32_t points_left, Goal goal)
{
    const World *world = outlook->world;
    const HexTuning *rules = hex_rules(world);
    const Living *mover = outlook->mover;
    int32_t worth =
        rules->score.in_reach + rules->score.spacing * spacing(outlook, hex, goal.range);
    if (points_left >= rules->points.attack)
        worth += rules->score.attack;
    if ((mover->player || is_clever(world, mover)) && would_flank(world, mover, hex, goal.target))
        worth += rules->score.flank;
    return worth + (map_gives_cover(outlook->map, hex) ? rules->score.cover : 0);
}

static void score_for_goal(Outlook *outlook, BoardMove *moves, int32_t points, Goal goal)
{
    Hex target = seat_of(goal.target)->at;
    Search from_target = search_from(outlook, target);
    ARRAY_EACH(move, moves) {
        if (is_in_range(outlook->map, move->to, target, goal.range))
            move->score += worth_in_range(outlook, move->to, points - move->cost, goal);
        else
            move->score -=
                hex_rules(outlook->world)->score.distance * remoteness(&from_target, move->to);
    }
    search_free(&from_target);
}

/* No two are equal, so the order is the same with any qsort(). */
static int best_first(const void *left, const void *right)
{
    const BoardMove *a = left;
    const BoardMove *b = right;
    if (a->score != b->score)
        return b->score - a->score;
    if (a->cost != b->cost)
        return a->cost - b->cost;
    return a->to.column != b->to.column ? a->to.column - b->to.column : a->to.row - b->to.row;
}

BoardMove *moves_of(const World *world, const Living *mover, int32_t points, Goal goal)
{
    Outlook outlook = look_around(world, mover);
    BoardMove *moves = reachable_hexes(&outlook, points);
    ARRAY_EACH(move, moves)
        move->score = -hex_rules(world)->score.point * move->cost;
    if (goal.target)
        score_for_goal(&outlook, moves, points, goal);
    qsort(moves, arrlenu(moves), sizeof *moves, best_first);
    arrfree(outlook.enemies);
    free(outlook.has_enemy);
    free(outlook.has_anyone);
    return moves;
}

static bool is_candidate(const Living *chooser, const FeudSide *side)
{
    return feud_is_open_to(side->feud, chooser) && seat_of(side->opponent)->placed;
}

/* The ground that a foe stands on does not count, since nobody has to enter it. */
static int64_t appeal_of(Search *from_chooser, const Living *foe, int32_t per_level)
{
    Hex at = seat_of(foe)->at;
    return (int64_t)per_level * foe->level - search_cost(from_chooser, at) +
           map_cost(from_chooser->map, at);
}

/* What its appeal would be on open ground, which takes no search. */
static int64_t greatest_appeal_of(Hex from, const Living *foe, int32_t per_level)
{
    return (int64_t)per_level * foe->level - hex_distance(from, seat_of(foe)->at) + 1;
}

static const Living *most_promising_foe(const Living *living, int32_t per_level)
{
    const Living *best = NULL;
    int64_t best_appeal = INT64_MIN;
    LIST_EACH(side, living->combat.feuds) {
        if (!is_candidate(living, side))
            continue;
        const Living *foe = side->opponent;
        int64_t appeal = greatest_appeal_of(seat_of(living)->at, foe, per_level);
        if (appeal > best_appeal) {
            best = foe;
            best_appeal = appeal;
        }
    }
    return best;
}

Living *choose_target(const World *world, const Living *living)
{
    Living *target = living->combat.target;
    if (is_on_field_with(living, target) &&
        (is_at_keyboard(living) || living->combat.foe_count == 1))
        return target;

    int32_t per_level =
        is_clever(world, living) && !living->player ? hex_rules(world)->clever.hexes_per_level : 0;
    const Living *promising = most_promising_foe(living, per_level);
    if (!promising)
        return NULL;

    Search search = {.map = map_of(living->combat.fight->room),
                     .origin = seat_of(living)->at,
                     .dearest = MAX_TRAVEL_COST};
    Living *best = NULL;
    int64_t best_appeal = appeal_of(&search, promising, per_level);
    LIST_EACH(side, living->combat.feuds) {
        Living *foe = side->opponent;
        if (!is_candidate(living, side) ||
            greatest_appeal_of(search.origin, foe, per_level) < best_appeal)
            continue;
        int64_t appeal = appeal_of(&search, foe, per_level);
        if (appeal > best_appeal || (appeal == best_appeal && (!best || foe == target))) {
            best = foe;
            best_appeal = appeal;
        }
    }
    search_free(&search);
    return best;
}
