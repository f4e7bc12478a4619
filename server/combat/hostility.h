/* hostility.h - making and ending feuds. */
#ifndef FRAY_COMBAT_HOSTILITY_H
#define FRAY_COMBAT_HOSTILITY_H

#include "fray/combat/feud.h"

/* For two who have none that holds. Engage it at once. */
Feud *feud_create(World *world, Living *attacker, Living *target);

/* Makes a new feud, or a grudge, a hostility. The two who have it are in one fight. */
void feud_engage(Feud *feud, Living *a, Living *b);

/* Turns a hostility into a grudge, and has its fight reviewed. */
void feud_disengage(World *world, Feud *feud);

/* Of the feuds that hold. An array to be freed, for a loop that may make or end feuds. */
Living **feuds_list_opponents(const World *world, const Living *living);

/* Frees the grudges that have run out. */
void feuds_prune(const World *world, Living *living);

/* Clears the grudges held by and against a living that is in no fight. */
void feuds_forget(const World *world, Living *living);

void feud_add_threat(const World *world, Feud *feud, const Living *attacker, int32_t damage);

/* The damage that the side's opponent has done lately. It halves every other round. */
int32_t feud_threat(const World *world, const FeudSide *side);

#endif
