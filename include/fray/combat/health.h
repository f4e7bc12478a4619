/* health.h - the one way to lose health and the one way to regain it. */
#ifndef FRAY_COMBAT_HEALTH_H
#define FRAY_COMBAT_HEALTH_H

#include "fray/world/living.h"

typedef struct {
    Living *attacker; /* or NULL */
    Feud *feud;       /* or NULL; theirs, if a swing has already noted the hostile act */
    int32_t amount;
    bool lingering;                   /* from an effect, not from a fresh hostile act */
    const char *wording;              /* NULL for the plain one */
    const char *item, *verb, *detail; /* for the event */
    int32_t roll;                     /* its `total`: the attack roll, under rules that show it */
} Damage;

/* Credits the ledger, tells the fight, and triggers wimpy or death. A fresh hostile act makes the
 * two foes first, and does nothing if the rules forbid that. Returns the health really removed. */
int32_t combat_damage(World *world, Living *target, const Damage *damage);

/* `healer` may be NULL; otherwise it aids the target. A NULL wording is silent. Returns the health
 * really restored. */
int32_t combat_heal(World *world, Living *target, Living *healer, int32_t amount,
                    const char *wording);

/* For admins and scripts: at least 1, at most the maximum, and credited to nobody. */
void combat_set_hp(World *world, Living *living, int32_t hp);

/* Call after changing posture or maximum health: starts or re-times natural recovery. */
void combat_review_recovery(World *world, Living *living);

#endif
