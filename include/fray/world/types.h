/* types.h - the game's vocabulary.
 *
 * Removed things are freed only after the step, so a pointer is good until the step ends. Whatever
 * outlives a step holds an id. Each *_NAMES list gives the words that world files, players and the
 * database use for an enum, and ends with NULL. */
#ifndef FRAY_WORLD_TYPES_H
#define FRAY_WORLD_TYPES_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/base/pool.h"

typedef struct World World;
typedef struct Room Room;
typedef struct Living Living;
typedef struct Item Item;
typedef struct Party Party;
typedef struct Fight Fight;
typedef struct Controller Controller;

typedef struct {
    Handle handle;
} LivingId;
typedef struct {
    Handle handle;
} ItemId;
typedef struct {
    Handle handle;
} PartyId;

#define SAME_ID(a, b) handle_equal((a).handle, (b).handle)

/* Sums of these stay far inside their types. */
enum {
    MAX_HP = 1000000000,
    MAX_GOLD = 1000000000,
    MAX_EXP_REWARD = 1000000000,
    MAX_LEVEL = 1000,
    MAX_STAT = 100
};

typedef enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    UP,
    DOWN,
    NORTHEAST,
    NORTHWEST,
    SOUTHEAST,
    SOUTHWEST,
    DIRECTION_COUNT,
    NO_DIRECTION = DIRECTION_COUNT
} Direction;
extern const char *const DIRECTION_NAMES[];
extern const char *const DIRECTION_INITIALS[]; /* "ne" */
Direction direction_opposite(Direction direction);

/* "n", "ne", "nor" or "northeast". NO_DIRECTION for anything else. */
Direction direction_parse(const char *typed);

typedef enum { STAT_STR, STAT_DEX, STAT_CON, STAT_INT, STAT_WIS, STAT_CHA, STAT_COUNT } Stat;
extern const char *const STAT_NAMES[];
extern const char *const STAT_TITLES[]; /* "STR" */

/* floor((score - 10) / 2), for scores that are not negative. */
static inline int32_t stat_modifier(int32_t score)
{
    return (score >> 1) - 5;
}

/* Both a class of weapon and the distance at which it is at home. */
typedef enum { REACH_MELEE, REACH_POLEARM, REACH_RANGED, REACH_COUNT } Reach;
extern const char *const REACH_NAMES[];

/* The weapon skills come first, in the order of Reach. */
typedef enum {
    SKILL_MELEE,
    SKILL_POLEARM,
    SKILL_RANGED,
    SKILL_TWO_WEAPONS,
    SKILL_PARRY,
    SKILL_DODGE,
    SKILL_BLOCK,
    SKILL_COUNT
} Skill;
extern const char *const SKILL_NAMES[];

typedef enum { DEFENCE_AUTO, DEFENCE_PARRY, DEFENCE_DODGE, DEFENCE_BLOCK, DEFENCE_COUNT } Defence;
extern const char *const DEFENCE_NAMES[];

typedef enum { SIZE_TINY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_HUGE, SIZE_COUNT } Size;
extern const char *const SIZE_NAMES[];

typedef enum {
    SLOT_NONE,
    SLOT_MAIN_HAND,
    SLOT_OFF_HAND,
    SLOT_HEAD,
    SLOT_BODY,
    SLOT_ARMS,
    SLOT_LEGS,
    SLOT_FEET,
    SLOT_NECK,
    SLOT_FINGER,
    SLOT_COUNT
} Slot;
extern const char *const SLOT_NAMES[];

typedef enum { POSTURE_STANDING, POSTURE_RESTING, POSTURE_SLEEPING, POSTURE_COUNT } Posture;
extern const char *const POSTURE_NAMES[];

/* Kept for each fight, party and lifetime. */
typedef struct {
    int64_t exp, damage_given, damage_taken, kills, fighting_ms;
} Tally;

void tally_add(Tally *sum, const Tally *part);

#endif
