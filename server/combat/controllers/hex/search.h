/* search.h - the cheapest ways from one hex, found only as far out as they are asked for. */
#ifndef FRAY_HEX_SEARCH_H
#define FRAY_HEX_SEARCH_H

#include "fray/world/battle_map.h"

enum { NO_WAY = INT32_MAX };

/* Set the first four fields, and zero the rest. */
typedef struct {
    const BattleMap *map;
    Hex origin;
    int32_t dearest;    /* a hex that costs more than this is never entered */
    const bool *barred; /* or NULL; by map_index(), other hexes that are never entered */

    int32_t *costs;                    /* by map_index(), plus one; 0 until it is found */
    Hex *waiting[MAX_TRAVEL_COST + 1]; /* found but not yet visited, by cost, in a ring */
    int32_t waiting_count;
    int32_t radius; /* the cost of the last one visited */
} Search;

/* Visits the cheapest hex that has not been visited, starting with the origin. False if none. */
bool search_next(Search *search, Hex *hex);

/* What the hexes that are entered on the way cost together, or NO_WAY. */
int32_t search_cost(Search *search, Hex hex);

void search_free(Search *search);

#endif
