/* skill.h - skills run from 0 to MAX_SKILL, and a player's grow with use. */
#ifndef FRAY_COMBAT_SKILL_H
#define FRAY_COMBAT_SKILL_H

#include "fray/world/living.h"
#include "fray/world/standard_tuning.h"

extern const char *const RANK_NAMES[];

/* As players read them: "two weapons". */
extern const char *const SKILL_TITLES[];

Rank skill_rank(const World *world, int32_t skill);

/* How far practice can take a skill at this living's level. */
int32_t skill_cap(const World *world, const Living *living);

/* One use, which may raise a player's skill by a point. */
void skill_practise(World *world, Living *living, Skill skill, Dice *dice);

#endif
