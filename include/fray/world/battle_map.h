/* battle_map.h - a field of flat-topped hexes. Columns run west to east and rows north to south,
 * both from 0. Each odd column lies half a hex further south than its neighbours. */
#ifndef FRAY_WORLD_BATTLE_MAP_H
#define FRAY_WORLD_BATTLE_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_MAP_SIDE = 100, MAX_TRAVEL_COST = 9 };

typedef struct {
    int16_t column, row;
} Hex;

/* Clockwise. */
typedef enum { HEX_N, HEX_NE, HEX_SE, HEX_S, HEX_SW, HEX_NW, HEX_SIDE_COUNT } HexSide;
enum { ALL_HEX_SIDES = (1 << HEX_SIDE_COUNT) - 1 };
extern const char *const HEX_SIDE_NAMES[];    /* "northeast" */
extern const char *const HEX_SIDE_INITIALS[]; /* "ne" */

typedef enum { TEAM_BLUE, TEAM_RED, TEAM_COUNT } Team;
extern const char *const TEAM_NAMES[];

/* Zeroed, it is open ground. */
typedef struct {
    uint8_t blocked;    /* a bit for each HexSide; the neighbour has the same wall */
    uint8_t extra_cost; /* what entering costs beyond one point */
} Ground;

typedef struct BattleMap {
    int32_t columns, rows;
    const Ground *ground; /* row by row */
    struct {
        const Hex *hexes; /* where the team's members enter, in order */
        int32_t count;
    } starts[TEAM_COUNT];
} BattleMap;

/* As players write it: the column in letters and the row from 1, such as "C4" or "AB12". */
typedef struct {
    char text[sizeof "ZZ32768"];
} HexName;

HexName hex_name(Hex hex);

/* In any case. False unless it has the form of a name; the hex may still be off the map. */
bool hex_parse(const char *text, Hex *hex);

/* From a name or its initials, in any case. HEX_SIDE_COUNT for anything else. */
HexSide hex_side_parse(const char *text);

static inline bool hex_equal(Hex a, Hex b)
{
    return a.column == b.column && a.row == b.row;
}

static inline HexSide hex_side_opposite(HexSide side)
{
    return (HexSide)((side + HEX_SIDE_COUNT / 2) % HEX_SIDE_COUNT);
}

/* It may be off the map. */
static inline Hex hex_neighbour(Hex hex, HexSide side)
{
    static const int8_t COLUMNS[HEX_SIDE_COUNT] = {0, 1, 1, 0, -1, -1};
    static const int8_t ROWS[2][HEX_SIDE_COUNT] = {{-1, -1, 0, 1, 0, -1}, {-1, 0, 1, 1, 1, 0}};
    return (Hex){(int16_t)(hex.column + COLUMNS[side]),
                 (int16_t)(hex.row + ROWS[hex.column & 1][side])};
}

/* In steps, as if there were no walls. */
int32_t hex_distance(Hex a, Hex b);

/* The side of `from` that best faces `to`. */
HexSide hex_bearing(Hex from, Hex to);

static inline bool map_contains(const BattleMap *map, Hex hex)
{
    return hex.column >= 0 && hex.column < map->columns && hex.row >= 0 && hex.row < map->rows;
}

static inline size_t map_area(const BattleMap *map)
{
    return (size_t)map->columns * (size_t)map->rows;
}

/* From here on, a hex that is asked about must be on the map. */
static inline size_t map_index(const BattleMap *map, Hex hex)
{
    return (size_t)hex.row * (size_t)map->columns + (size_t)hex.column;
}

static inline int32_t map_cost(const BattleMap *map, Hex hex)
{
    return 1 + map->ground[map_index(map, hex)].extra_cost;
}

static inline bool map_has_wall(const BattleMap *map, Hex hex, HexSide side)
{
    return map->ground[map_index(map, hex)].blocked >> side & 1;
}

/* Whether there is a hex beyond this side, and no wall between. */
static inline bool map_is_open(const BattleMap *map, Hex hex, HexSide side)
{
    return !map_has_wall(map, hex, side) && map_contains(map, hex_neighbour(hex, side));
}

static inline bool map_is_impassable(const BattleMap *map, Hex hex)
{
    return map->ground[map_index(map, hex)].blocked == ALL_HEX_SIDES;
}

/* A partial hex: two to five of its sides are blocked. */
static inline bool map_gives_cover(const BattleMap *map, Hex hex)
{
    int walls = __builtin_popcount(map->ground[map_index(map, hex)].blocked);
    return walls >= 2 && walls < HEX_SIDE_COUNT;
}

/* Whether the line between their centres meets no wall. It is the same both ways, and a line that
 * runs exactly between two hexes may pass through either. */
bool map_has_sight(const BattleMap *map, Hex a, Hex b);

/* Blocks a side in `ground`, which is the map's, for this hex and for its neighbour. */
void map_build_wall(const BattleMap *map, Ground *ground, Hex hex, HexSide side);

#endif
