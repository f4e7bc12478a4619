/* special.h - specials, spells and usable items: queued commands whose effect is a script. A
 * function that returns false has told the user why, unless it says otherwise. */
#ifndef FRAY_COMBAT_SPECIAL_H
#define FRAY_COMBAT_SPECIAL_H

#include "fray/combat/controller.h"
#include "fray/world/living.h"

/* Those of its class or template, whatever their level. An stb_ds array. */
const SpecialDef *const *specials_of(const Living *living);

bool special_is_listed(const Living *living, const SpecialDef *special);

/* Whether its class and level allow it. */
bool special_check_known(World *world, Living *user, const SpecialDef *special);

/* Whether the item has a use, and the user's level allows it. */
bool special_check_usable(World *world, Living *user, const Item *item);

/* Rounds until the user may use it again; 0 if it is ready. */
int32_t special_rounds_left(const World *world, const Living *user, const SpecialDef *special);

/* In a fight it is queued. Outside one, it opens a fight if aimed at an enemy, joins the fight of
 * an ally, or else happens at once. For AIM_SELF the target is the user. */
bool special_order(World *world, Living *user, const SpecialDef *special, Living *target);

/* The same for an item that the user holds. Using it spends it. */
bool special_order_item(World *world, Living *user, Item *item, Living *target);

/* A monster's choice: now and then, one of its specials in place of a plain attack on `foe`. False,
 * in silence, if the turn is still to be taken. */
bool special_try_one(World *world, Living *user, Living *foe);

/* A script's swing, by the rules of the attacker's fight. Returns the damage done, or -1 if it did
 * not land or could not be made. */
int32_t special_strike(World *world, Living *attacker, Living *target, const Strike *strike);

#endif
