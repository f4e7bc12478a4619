/* feud.h - what is between two opponents: a hostility while they fight, then a grudge. */
#ifndef FRAY_COMBAT_FEUD_H
#define FRAY_COMBAT_FEUD_H

#include "fray/world/living.h"

/* A feud as one of the two sees it. Each living has a list of these, oldest first. */
struct FeudSide {
    Living *opponent;
    Feud *feud;
    FeudSide *prev, *next;
    int32_t threat;        /* what the opponent has done to this side, fading */
    int64_t threat_period; /* when that was last brought up to date */
};

struct Feud {
    FeudSide sides[2];
    int64_t number; /* in order of making */
    bool engaged;
    bool spans_rooms; /* stays engaged while the two are in neighbouring rooms */
    Reach distance;   /* for the controller */
    Time expires;     /* once it is only a grudge */
    Living *unaware;  /* or NULL; the one who has yet to learn of the attack */
};

/* Whether it is a hostility, and one that this living knows of. */
static inline bool feud_is_open_to(const Feud *feud, const Living *living)
{
    return feud->engaged && feud->unaware != living;
}

/* A hostility, or a grudge that has not run out. */
bool feud_holds(const World *world, const Feud *feud);

/* NULL if they have neither a hostility nor a grudge that still holds. */
Feud *feud_between(const World *world, const Living *a, const Living *b);

bool are_foes(const World *world, const Living *a, const Living *b);

#endif
