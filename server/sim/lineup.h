/* lineup.h - a trial's entrants, looked up in one content. */
#ifndef FRAY_SIM_LINEUP_H
#define FRAY_SIM_LINEUP_H

#include "fray/sim/study.h"
#include "fray/world/living.h"

/* The name of a monster that states nothing but its level. */
#define PLAIN_MONSTER "monster"

/* A number that is left as the class or monster has it. */
enum { AS_USUAL = -1 };

/* Something to hold in place of the usual. */
typedef struct {
    bool chosen;
    const ItemDef *item; /* NULL for an empty hand */
} Handful;

typedef struct {
    const char *id;
    const ClassDef *class_def; /* NULL for a monster */
    MonsterDef monster;        /* a copy, changed to suit the traits */
    int32_t count, level, hp;
    int32_t stats[STAT_COUNT], skills[SKILL_COUNT];
    Defence defence;
    bool own_gear;
    ItemPlacement *gear; /* if `own_gear` */
    Handful main_hand, off_hand;
    const SpecialDef **specials; /* a class uses them in turn */
} Recruit;

typedef struct {
    Recruit *sides[SIDE_COUNT];
} Lineup;

/* False, with a sentence added to `problem`, if a name or a trait is wrong. Either way, free it. */
bool lineup_resolve(Lineup *lineup, const Content *content, const Study *study, const Trial *trial,
                    Buffer *problem);
void lineup_free(Lineup *lineup);

/* Changes the recruit, or says in `problem` why not. */
bool recruit_take_trait(Recruit *recruit, const Content *content, Trait trait, Buffer *problem);

/* With its gear, and in no room yet. `name` outlives it. */
Living *recruit_create(World *world, const Recruit *recruit, Room *home, const char *name);

#endif
