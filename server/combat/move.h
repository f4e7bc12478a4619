/* move.h - combat_move() for those who have already said how they left. */
#ifndef FRAY_COMBAT_MOVE_H
#define FRAY_COMBAT_MOVE_H

#include "fray/world/living.h"

/* `wording` is for the departure; NULL is silent. */
void move_with_pets(World *world, Living *living, Room *to, Direction direction,
                    const char *wording);

#endif
