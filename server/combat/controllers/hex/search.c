/* Dijkstra's algorithm with a bucket for each cost. A step costs the same from every side, so the
 * first way that is found into a hex is the cheapest. */
#include "search.h"

#include <stdlib.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"

static Hex **bucket(Search *search, int32_t cost)
{
    return &search->waiting[(size_t)cost % COUNT_OF(search->waiting)];
}

static void find(Search *search, Hex hex, int32_t cost)
{
    search->costs[map_index(search->map, hex)] = cost + 1;
    Hex **waiting = bucket(search, cost);
    arrput(*waiting, hex);
    search->waiting_count++;
}

static void begin_once(Search *search)
{
    if (search->costs)
        return;
    search->costs = memory_zeroed(map_area(search->map) * sizeof *search->costs);
    find(search, search->origin, 0);
}

bool search_next(Search *search, Hex *hex)
{
    begin_once(search);
    if (!search->waiting_count)
        return false;
    while (!arrlen(*bucket(search, search->radius)))
        search->radius++;
    Hex **cheapest = bucket(search, search->radius);
    *hex = arrpop(*cheapest);
    search->waiting_count--;

    const BattleMap *map = search->map;
    for (HexSide side = 0; side < HEX_SIDE_COUNT; side++) {
        if (!map_is_open(map, *hex, side))
            continue;
        Hex next = hex_neighbour(*hex, side);
        size_t index = map_index(map, next);
        if (!search->costs[index] && map_cost(map, next) <= search->dearest &&
            !(search->barred && search->barred[index]))
            find(search, next, search->radius + map_cost(map, next));
    }
    return true;
}

int32_t search_cost(Search *search, Hex hex)
{
    begin_once(search);
    const int32_t *cost = &search->costs[map_index(search->map, hex)];
    for (Hex visited; !*cost && search_next(search, &visited);)
        continue;
    return *cost ? *cost - 1 : NO_WAY;
}

void search_free(Search *search)
{
    free(search->costs);
    for (size_t i = 0; i < COUNT_OF(search->waiting); i++)
        arrfree(search->waiting[i]);
}
