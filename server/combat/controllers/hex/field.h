/* field.h - who stands where, and what that allows. Each fight has the room's map to itself. */
#ifndef FRAY_HEX_FIELD_H
#define FRAY_HEX_FIELD_H

#include "fray/combat/blow.h"
#include "fray/combat/fight.h"
#include "fray/world/battle_map.h"
#include "fray/world/world.h"

typedef struct {
    Team team;   /* TEAM_COUNT until it has a foe */
    bool placed; /* false while it waits for room on the map */
    Hex at;
    int32_t number;

    int32_t points; /* left in its turn */
    bool idle;      /* it let a deadline pass, and has given no order since */
} Seat;

static inline Seat *seat_of(const Living *living)
{
    return living->combat.seat;
}

static inline const HexTuning *hex_rules(const World *world)
{
    return &world_tuning(world)->hex;
}

/* The room's own, or else a small open field. */
const BattleMap *map_of(const Room *room);

/* Gives everyone who has a team a hex and a number of their own, as far as there is room. */
void field_place_everyone(const Fight *fight);

/* Whether `other`, which may be NULL, is on the same map as a combatant. */
bool is_on_field_with(const Living *living, const Living *other);

int32_t full_points(const World *world, const Living *living);

/* In hexes, of the longest weapon that it attacks with. */
int32_t weapon_range(const World *world, const Living *living);

static inline bool is_in_range(const BattleMap *map, Hex from, Hex to, int32_t range)
{
    return hex_distance(from, to) <= range && map_has_sight(map, from, to);
}

/* The same between two combatants, either of whom may be off the map. */
bool can_strike(const Living *attacker, const Living *target, int32_t range);

/* Whether an attacker at `from` would have an ally straight across the target. */
bool would_flank(const World *world, const Living *attacker, Hex from, const Living *target);

Position position_against(const World *world, const Living *attacker, const Living *target);

#endif
