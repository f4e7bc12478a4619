/* moves.h - where a combatant can go, and what each of those hexes is worth to it. */
#ifndef FRAY_HEX_MOVES_H
#define FRAY_HEX_MOVES_H

#include "fray/combat/board.h"
#include "fray/world/living.h"

/* What a move is for. With no target, every hex is worth the same but for its cost. */
typedef struct {
    const Living *target;
    int32_t range; /* from which it means to strike */
} Goal;

/* Every hex at which a living that is on the map could stop with this many points, its own
 * included, best first. The scores have no fixed scale. The caller frees the array. */
BoardMove *moves_of(const World *world, const Living *mover, int32_t points, Goal goal);

/* The foe that is nearest by the cheapest way, or NULL. A player who is there to give orders keeps
 * their target, and a clever monster goes further for a foe of higher level. */
Living *choose_target(const World *world, const Living *living);

/* A player whose orders are worth waiting for. */
bool is_at_keyboard(const Living *living);

#endif
