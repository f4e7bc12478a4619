#include "fray/world/battle_map.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "fray/base/numbers.h"
#include "fray/base/text.h"

enum { LETTERS = 26, MOST_LETTERS = 2 };

const char *const HEX_SIDE_NAMES[] = {"north",     "northeast", "southeast", "south",
                                      "southwest", "northwest", NULL};
const char *const HEX_SIDE_INITIALS[] = {"n", "ne", "se", "s", "sw", "nw", NULL};
const char *const TEAM_NAMES[] = {"blue", "red", NULL};

HexName hex_name(Hex hex)
{
    HexName name;
    char *next = name.text;
    if (hex.column >= LETTERS)
        *next++ = (char)('A' + hex.column / LETTERS - 1);
    *next++ = (char)('A' + hex.column % LETTERS);
    snprintf(next, sizeof name.text - MOST_LETTERS, "%d", (hex.row & INT16_MAX) + 1);
    return name;
}

bool hex_parse(const char *text, Hex *hex)
{
    int column = 0;
    int letters = 0;
    for (; letters < MOST_LETTERS && isalpha((unsigned char)text[letters]); letters++)
        column = column * LETTERS + toupper((unsigned char)text[letters]) - 'A' + 1;
    int64_t row = 0;
    if (!letters || !isdigit((unsigned char)text[letters]) ||
        !parse_integer(text + letters, 1, INT16_MAX, &row))
        return false;
    *hex = (Hex){(int16_t)(column - 1), (int16_t)(row - 1)};
    return true;
}

HexSide hex_side_parse(const char *text)
{
    int side = max32(text_index_of(text, HEX_SIDE_NAMES), text_index_of(text, HEX_SIDE_INITIALS));
    return side < 0 ? HEX_SIDE_COUNT : (HexSide)side;
}

/* Three axes that add up to zero, on which distances and lines are plain arithmetic. */
typedef struct {
    int32_t q, r, s;
} Cube;

static Cube cube_of(Hex hex)
{
    int32_t r = hex.row - (hex.column - (hex.column & 1)) / 2;
    return (Cube){hex.column, r, -hex.column - r};
}

static Cube cube_between(Hex from, Hex to)
{
    Cube a = cube_of(from);
    Cube b = cube_of(to);
    return (Cube){b.q - a.q, b.r - a.r, b.s - a.s};
}

int32_t hex_distance(Hex a, Hex b)
{
    Cube way = cube_between(a, b);
    return (abs(way.q) + abs(way.r) + abs(way.s)) / 2;
}

static HexSide side_along(Cube way)
{
    const int32_t along[HEX_SIDE_COUNT] = {way.s - way.r, way.q - way.r, way.q - way.s,
                                           way.r - way.s, way.r - way.q, way.s - way.q};
    HexSide best = HEX_N;
    for (HexSide side = HEX_NE; side < HEX_SIDE_COUNT; side++)
        if (along[side] > along[best])
            best = side;
    return best;
}

HexSide hex_bearing(Hex from, Hex to)
{
    return side_along(cube_between(from, to));
}

/* Steps each time to the neighbour that is nearest the next point on the line. `lean` shifts the
 * line by a hair, so that no point is ever exactly between two hexes. */
static bool line_is_clear(const BattleMap *map, Hex from, Hex to, int32_t lean)
{
    enum { HAIRS = 16 };
    int32_t steps = hex_distance(from, to);
    Cube way = cube_between(from, to);
    Hex here = from;
    for (int32_t step = 1; step <= steps; step++) {
        Cube gone = cube_between(from, here);
        HexSide side = side_along((Cube){(way.q * step - gone.q * steps) * HAIRS + lean,
                                         (way.r * step - gone.r * steps) * HAIRS + 2 * lean,
                                         (way.s * step - gone.s * steps) * HAIRS - 3 * lean});
        if (!map_is_open(map, here, side))
            return false;
        here = hex_neighbour(here, side);
    }
    return true;
}

bool map_has_sight(const BattleMap *map, Hex a, Hex b)
{
    return line_is_clear(map, a, b, 1) || line_is_clear(map, a, b, -1);
}

void map_build_wall(const BattleMap *map, Ground *ground, Hex hex, HexSide side)
{
    ground[map_index(map, hex)].blocked |= (uint8_t)(1 << side);
    Hex beyond = hex_neighbour(hex, side);
    if (map_contains(map, beyond))
        ground[map_index(map, beyond)].blocked |= (uint8_t)(1 << hex_side_opposite(side));
}
