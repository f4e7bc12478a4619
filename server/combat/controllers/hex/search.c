/* A* with a bucket for each estimate, which is the cost so far and the steps left to the goal. With
 * no goal it is Dijkstra's algorithm. A visited hex has its final cost whatever the goal was, so
 * each question goes on from where the last one stopped. */
#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "fray/base/collections.h"
#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"

enum { NO_LEAD = -1 };

typedef struct Mark {
    unsigned cost : 30; /* of the best way so far */
    unsigned found : 1, visited : 1;
} Mark;

/* A hex has a lead for each cheaper way that is found. The first one to be taken visits it. */
typedef struct Lead {
    Hex hex;
    int32_t next; /* in its bucket */
} Lead;

static Mark *mark_of(const Search *search, Hex hex)
{
    return &search->marks[map_index(search->map, hex)];
}

/* Clearing the whole of a large map would cost more than a short search does. */
static void clear_rows_around(Search *search, Hex hex)
{
    size_t row_size = (size_t)search->map->columns * sizeof(Mark);
    while (search->top > max32(hex.row - 1, 0))
        memset(mark_of(search, (Hex){0, (int16_t)--search->top}), 0, row_size);
    while (search->bottom < min32(hex.row + 1, search->map->rows - 1))
        memset(mark_of(search, (Hex){0, (int16_t)++search->bottom}), 0, row_size);
}

/* The newest comes out first, so among equally good ways the search follows one to its end. */
static void file_lead(Search *search, int32_t index)
{
    Lead *lead = &search->leads[index];
    int32_t steps_left = search->has_goal ? hex_distance(lead->hex, search->goal) : 0;
    int32_t bucket = mark_of(search, lead->hex)->cost + steps_left - search->first_estimate;
    while (arrlen(search->buckets) <= bucket)
        arrput(search->buckets, NO_LEAD);
    lead->next = search->buckets[bucket];
    search->buckets[bucket] = index;
}

static void find(Search *search, Hex hex, int32_t cost)
{
    *mark_of(search, hex) = (Mark){.cost = (unsigned)cost, .found = true};
    arrput(search->leads, (Lead){.hex = hex});
    file_lead(search, (int32_t)arrlen(search->leads) - 1);
}

static void begin_once(Search *search)
{
    if (search->marks)
        return;
    search->marks = memory_resize(NULL, map_area(search->map) * sizeof *search->marks);
    search->top = search->origin.row;
    search->bottom = search->origin.row - 1;
    clear_rows_around(search, search->origin);
    search->goal = search->origin;
    find(search, search->origin, 0);
}

static bool take_best_lead(Search *search, Hex *hex)
{
    for (; search->radius - search->first_estimate < arrlen(search->buckets); search->radius++) {
        int32_t *newest = &search->buckets[search->radius - search->first_estimate];
        while (*newest != NO_LEAD) {
            *hex = search->leads[*newest].hex;
            *newest = search->leads[*newest].next;
            if (!mark_of(search, *hex)->visited)
                return true;
        }
    }
    return false;
}

static bool may_enter(const Search *search, Hex hex)
{
    return map_cost(search->map, hex) <= search->dearest &&
           !(search->barred && search->barred[map_index(search->map, hex)]);
}

ALL_INLINE bool search_next(Search *search, Hex *hex)
{
    begin_once(search);
    if (!take_best_lead(search, hex))
        return false;
    const BattleMap *map = search->map;
    Hex here = *hex;
    clear_rows_around(search, here);
    mark_of(search, here)->visited = true;
    int32_t cost_to_here = mark_of(search, here)->cost;
    for (HexSide side = 0; side < HEX_SIDE_COUNT; side++) {
        if (!map_is_open(map, here, side))
            continue;
        Hex next = hex_neighbour(here, side);
        const Mark *mark = mark_of(search, next);
        int32_t cost = cost_to_here + map_cost(map, next);
        if (mark->found ? cost < mark->cost : may_enter(search, next))
            find(search, next, cost);
    }
    return true;
}

/* No estimate for a new goal can be lower than this. */
static int32_t least_estimate(const Search *search, Hex goal)
{
    return max32(hex_distance(search->origin, goal),
                 search->radius - hex_distance(search->goal, goal));
}

static void head_for(Search *search, Hex goal)
{
    search->radius = search->first_estimate = least_estimate(search, goal);
    search->goal = goal;
    search->has_goal = true;
    ARRAY_CLEAR(search->buckets);
    int32_t kept = 0;
    ARRAY_EACH(lead, search->leads) {
        if (mark_of(search, lead->hex)->visited)
            continue;
        search->leads[kept] = *lead;
        file_lead(search, kept++);
    }
    arrsetlen(search->leads, (size_t)kept);
}

/* An estimate counts the last step as 1, though it costs the same from every side. */
static bool cannot_be_bettered(const Search *search, Hex hex, int32_t radius)
{
    const Mark *mark = mark_of(search, hex);
    return mark->visited || (mark->found && mark->cost - map_cost(search->map, hex) + 1 <= radius);
}

ALL_INLINE int32_t search_cost(Search *search, Hex hex)
{
    begin_once(search);
    clear_rows_around(search, hex);
    const Mark *mark = mark_of(search, hex);
    if (may_enter(search, hex) && !cannot_be_bettered(search, hex, least_estimate(search, hex))) {
        head_for(search, hex);
        for (Hex visited; search_next(search, &visited);)
            if (cannot_be_bettered(search, hex, search->radius))
                break;
    }
    return mark->found ? mark->cost : NO_WAY;
}

void search_free(Search *search)
{
    free(search->marks);
    arrfree(search->leads);
    arrfree(search->buckets);
}
