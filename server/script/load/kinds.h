/* kinds.h - what the tables in kinds/ share. To give a definition a new key, add a member to its
 * struct and a FIELD row to its table there, and describe it in docs/world-files.md. */
#ifndef FRAY_SCRIPT_KINDS_H
#define FRAY_SCRIPT_KINDS_H

#include "load/fields.h"

/* The default of a number that `complete` works out unless the file gives it. */
enum { UNSTATED = -1 };

enum { MAX_MODIFIER = 1000, MAX_WEIGHT = 100000, MAX_SECONDS = 1000000, MAX_ROUNDS = 100000 };

extern const Shape WEAPON_SHAPE, PLACEMENT_SHAPE, DOOR_SHAPE, LID_SHAPE, DETAIL_SHAPE;

#define DETAIL_LIST LIST(Detail, STRUCT(DETAIL_SHAPE))
#define ITEM_LIST LIST(ItemPlacement, STRUCT(PLACEMENT_SHAPE))
#define SPECIAL_LIST LIST(const SpecialDef *, REFERENCE(SPECIAL_KIND))
#define SKILL_TABLE NAMED(SKILL_NAMES, int32_t, NUMBER(0, MAX_SKILL))

/* Has the core tell scripts of whatever these hooks are for. */
void want_hooks(Loader *loader, const ScriptRef hooks[HOOK_COUNT]);

/* The last part of an id, made readable: "keep/cave_rat" gives "cave rat". */
char *words_of_id(Loader *loader, const char *id);

/* Fills in an empty name from the id, and empty keywords from the name. */
void complete_naming(Loader *loader, const char *id, const char **name, const char **keywords);

/* `verb` is for a weapon that names none. */
void complete_weapon(WeaponDef *weapon, DiceRoll damage, const char *verb);

static inline bool dice_are_stated(DiceRoll roll)
{
    return roll.count != UNSTATED;
}

#endif
