/* search.h - the cheapest ways from one hex, found only as far out as they are asked for. */
#ifndef FRAY_HEX_SEARCH_H
#define FRAY_HEX_SEARCH_H

#include "fray/world/battle_map.h"

enum { NO_WAY = INT32_MAX };

/* Set the first four fields, and zero the rest. Ask one search only search_next(), or only
 * search_cost(). */
typedef struct {
    const BattleMap *map;
    Hex origin;
    int32_t dearest;    /* a hex that costs more than this is never entered */
    const bool *barred; /* or NULL; by map_index(), other hexes that are never entered */

    struct Mark *marks;  /* by map_index() */
    int32_t top, bottom; /* the rows of `marks` that have been cleared */
    struct Lead *leads;  /* the hexes that have been found, in the order found */
    int32_t *buckets;    /* the newest lead for each estimate, from `first_estimate` up */
    int32_t first_estimate;
    int32_t
        radius; /* no lead has a lower estimate; with no goal, the cost of the last one visited */
    bool has_goal;
    Hex goal;
} Search;

/* Visits the cheapest hex that has not been visited, starting with the origin. False if none. */
bool search_next(Search *search, Hex *hex);

/* What the hexes that are entered on the way cost together, or NO_WAY. It heads straight for the
 * hex and spreads out only as far as walls and rough ground force it to. */
int32_t search_cost(Search *search, Hex hex);

void search_free(Search *search);

#endif
