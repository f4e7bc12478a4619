/* feud.h - what is between two opponents: a hostility while they fight, then a grudge. */
#ifndef FRAY_COMBAT_FEUD_H
#define FRAY_COMBAT_FEUD_H

#include "fray/world/living.h"

struct Feud {
    Living *sides[2];
    bool engaged;
    bool spans_rooms;         /* stays engaged while the two are in neighbouring rooms */
    Reach distance;           /* for the controller */
    Time expires;             /* once it is only a grudge */
    Living *unaware;          /* or NULL; the side that has yet to learn of the attack */
    int32_t threat[2];        /* what each side has done to the other, fading */
    int64_t threat_period[2]; /* when that was last brought up to date */
};

static inline Living *feud_other(const Feud *feud, const Living *living)
{
    return feud->sides[feud->sides[0] == living];
}

/* A hostility, or a grudge that has not run out. */
bool feud_holds(const World *world, const Feud *feud);

/* NULL if they have neither a hostility nor a grudge that still holds. */
Feud *feud_between(const World *world, const Living *a, const Living *b);

bool are_foes(const World *world, const Living *a, const Living *b);

#endif
