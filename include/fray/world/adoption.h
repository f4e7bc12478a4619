/* adoption.h - points a world at newly loaded definitions. action/game.h has the whole of a reload.
 */
#ifndef FRAY_WORLD_ADOPTION_H
#define FRAY_WORLD_ADOPTION_H

#include "fray/world/world.h"

/* Binds every room, living and item to the definition of the same id in `next`, which must have
 * each of their templates and classes. Returns, as an stb_ds array, the rooms that `next` lacks:
 * they keep their old definitions until the caller has emptied them for room_destroy(). */
Room **world_adopt(World *world, const Content *next);

/* Whether world_adopt() left this room out. */
bool room_is_orphaned(const World *world, const Room *room);

#endif
