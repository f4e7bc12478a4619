/* journey.h - one player's journey: a hero and two monsters, with lives of their own. */
#ifndef FRAY_JOURNEY_H
#define FRAY_JOURNEY_H

#include "fray/combat/controller.h"
#include "fray/world/controller_tuning.h"
#include "fray/world/living.h"

enum { JOURNEY_MONSTERS = 2 };

typedef enum { NO_CLASS, WARRIOR, ROGUE, SORCERER, ZOMBIE, SKELETON, HOLEM, CLASS_COUNT } Class;
extern const char *const CLASS_NAMES[]; /* "Warrior" */

typedef enum { IDLE, IN_PROGRESS, FINISHED, STATUS_COUNT } Status;

typedef struct {
    Class class;
    int32_t life;
} Character;

/* Zeroed, it is idle and has nobody in it. */
typedef struct {
    Status status;
    Character hero, monsters[JOURNEY_MONSTERS];
} Journey;

extern const ControllerCommand JOURNEY_COMMANDS[];
extern const MonsterDef JOURNEY_MONSTER_DEFS[]; /* from ZOMBIE on */

/* In any case. NO_CLASS for anything else. */
Class class_named(const char *name);

static inline bool class_is_hero(Class class)
{
    return class > NO_CLASS && class < ZOMBIE;
}

JourneyNumbers class_numbers(const World *world, Class class);

/* A journey is kept with the character, so it lasts through a quit or a restart. */
Journey journey_of(const Living *player);
void journey_keep(World *world, Living *player, const Journey *journey);

/* Starts the duels, which are over by the end of the step. */
void journey_start_fight(World *world, Living *player);

#endif
