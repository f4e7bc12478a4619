/* lifetime.h - the making and freeing that only this module does. */
#ifndef FRAY_WORLD_LIFETIME_H
#define FRAY_WORLD_LIFETIME_H

#include "fray/world/definitions.h"

struct Player;

/* A blank body with an id, in no room. */
Living *living_create(World *world);

/* Makes it blank again, but for its id and combat state. */
void living_reset(Living *living);

/* The two halves of living_remove(): leaving the game, and giving up the id. */
void living_withdraw(World *world, Living *living);
void living_release(World *world, Living *living);

void living_free(Living *living);
void item_free(Item *item);
void player_free(struct Player *player);

/* These keep the world's lists of the players who are in the game. */
void player_register(World *world, Living *living);
void player_unregister(World *world, Living *living);

Room *room_create(const RoomDef *def);

/* These bring a monster and an item into line with their definitions. */
void monster_take_numbers(Living *monster);
void item_rename(Item *item);

#endif
