/* hostility.h - making and ending feuds. */
#ifndef FRAY_COMBAT_HOSTILITY_H
#define FRAY_COMBAT_HOSTILITY_H

#include "fray/combat/feud.h"

/* Makes two members of one fight foes, from a grudge if they have one. */
Feud *feud_engage(World *world, Living *attacker, Living *target);

/* Turns a hostility into a grudge, and has its fight reviewed. */
void feud_disengage(World *world, Feud *feud);

/* Frees the grudges that have run out. */
void feuds_prune(const World *world, Living *living);

/* Clears the grudges held by and against a living that is in no fight. */
void feuds_forget(const World *world, Living *living);

void feud_add_threat(const World *world, Feud *feud, const Living *attacker, int32_t damage);

/* The damage that `attacker` has done lately. It halves every other round. */
int32_t feud_threat(const World *world, const Feud *feud, const Living *attacker);

#endif
