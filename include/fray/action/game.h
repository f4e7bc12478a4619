/* game.h - a whole game: a world, its Combat Daemon and the behaviour of its monsters.
 *
 * The other headers here hold what a living can do. Players, monsters and scripts use the same
 * actions, and one that returns false has told the actor why. */
#ifndef FRAY_ACTION_GAME_H
#define FRAY_ACTION_GAME_H

#include "fray/world/world.h"

/* Its rooms are empty. The content must outlive the game. */
World *game_create(const Content *content, uint64_t seed, Time round_ms);
void game_destroy(World *world);

/* Gives each room the monsters and items that it lists and lacks. Call it once stored items are
 * back in place, and again after a reload. */
void game_populate(World *world);

/* A player in the game whose class `next` lacks, which rules out adopting it. NULL if none. */
const Living *game_player_left_classless(const World *world, const Content *next);

/* Moves the game over to `next`; afterwards the old content may be freed. Fights go on, except in
 * rooms that are gone, whose players move to their start rooms. Monsters and items whose templates
 * are gone leave memory. Follow it with game_populate(). */
void game_adopt(World *world, const Content *next);

/* Restores a room's items, lids and doors at once. Its monsters have their own timers. */
void room_reset(World *world, Room *room);

#endif
