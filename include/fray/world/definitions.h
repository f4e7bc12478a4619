/* definitions.h - the templates that world and rule files define. They never change once loaded.
 * Strings are never NULL unless marked; plural fields are stb_ds arrays. */
#ifndef FRAY_WORLD_DEFINITIONS_H
#define FRAY_WORLD_DEFINITIONS_H

#include "fray/base/dice.h"
#include "fray/world/types.h"

/* A function in the world's scripts; 0 is none. */
typedef int ScriptRef;

/* What scripts can hear of. Only players enter, say, log in and gain levels. */
typedef enum {
    HOOK_ENTER,
    HOOK_SAY,
    HOOK_FIGHT_START,
    HOOK_FIGHT_END,
    HOOK_DEATH,
    HOOK_LOGIN,
    HOOK_LEVEL,
    HOOK_ROUND,
    HOOK_JOIN,
    HOOK_LEAVE,
    HOOK_COUNT
} Hook;

static inline bool has_any_hook(const ScriptRef hooks[HOOK_COUNT])
{
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        if (hooks[hook])
            return true;
    return false;
}

typedef struct ItemDef ItemDef;
typedef struct MonsterDef MonsterDef;
typedef struct RoomDef RoomDef;

/* Something that lasts some rounds: poison, a stun, a blessing. */
typedef struct {
    const char *id; /* "poisoned" */
    bool harmful;
    DiceRoll damage; /* each round */
    DiceRoll healing;
    int32_t general; /* the general modifier */
    int32_t attack, defence, absorb, extra_damage;
    bool stuns;   /* each round of it costs a turn */
    bool lames;   /* cannot close in or back off */
    bool disarms; /* fights as if empty-handed */
} EffectDef;

typedef enum { AIM_ENEMY, AIM_ALLY, AIM_SELF, AIM_COUNT } Aim;
extern const char *const AIM_NAMES[];

/* A queued command written in a script: a stab, a spell, the use of a potion. */
typedef struct {
    const char *id; /* "stab", as it is typed */
    const char *help;
    Aim aim;
    bool ranged;   /* on a battle map it goes as far as an arrow, whatever the weapon */
    int32_t level; /* the lowest that may use it */
    int32_t fatigue;
    int32_t cooldown_rounds;
    ScriptRef perform;
    bool built_in; /* one of the rules' own, and no world's */
} SpecialDef;

typedef struct {
    Reach reach;
    DiceRoll damage;
    bool two_handed;
    const char *verb; /* "slash" */
    ScriptRef on_hit;
} WeaponDef;

/* Something that can be looked at but is no item: a sign, a carving. */
typedef struct {
    const char *keywords, *description;
} Detail;

typedef enum { DOOR_OPEN, DOOR_CLOSED, DOOR_LOCKED, DOOR_STATE_COUNT } DoorState;
extern const char *const DOOR_STATE_NAMES[];

/* A door, or the lid of a container. */
typedef struct {
    const char *name;   /* "the iron gate" */
    const ItemDef *key; /* or NULL */
    DoorState state;    /* as it starts */
} DoorDef;

struct ItemDef {
    const char *id; /* "keep/spear" */
    const char *name, *keywords, *description;
    int32_t weight, value;
    Slot slot;               /* where it is worn or held; SLOT_NONE if it cannot be */
    const WeaponDef *weapon; /* or NULL */
    int32_t armour;          /* damage absorbed where it is worn; in the off hand, a shield */
    int32_t capacity;        /* the weight that it holds; 0 if it is no container */
    const DoorDef *lid;      /* or NULL */
    int32_t gold;            /* inside a container; anything else with gold is a heap of coins */
    Detail *details;
    bool fixed;            /* cannot be picked up */
    const SpecialDef *use; /* or NULL; using the item spends it */
};

/* An item as a room, monster or class is given it. */
typedef struct ItemPlacement {
    const ItemDef *item;
    struct ItemPlacement *contents;
} ItemPlacement;

/* What an item is to a shopkeeper. */
typedef enum { WARE_WEAPON, WARE_ARMOUR, WARE_CONTAINER, WARE_USABLE, WARE_OTHER, WARE_COUNT } Ware;
extern const char *const WARE_NAMES[];

/* Prices are percentages of an item's value. No shop sells below 100 or buys above it. */
typedef struct {
    const ItemDef **sells;
    const MonsterDef **pets;
    bool buys[WARE_COUNT];
    int32_t sell_percent, buy_percent;
} ShopDef;

typedef struct {
    int32_t price; /* for each 10 health, and for each harmful effect */
} HealerDef;

typedef struct {
    int32_t teaches[SKILL_COUNT]; /* the highest that each skill can be taken to; 0 if untaught */
    int32_t price;                /* of a lesson, for each 10 points that the skill reaches */
} TrainerDef;

struct MonsterDef {
    const char *id; /* "keep/rat" */
    const char *name, *keywords, *description;
    int32_t level, hp, exp, gold, armour;
    int32_t stats[STAT_COUNT];
    int32_t skills[SKILL_COUNT];
    Size size;
    WeaponDef natural_weapon;
    bool hp_stated, damage_stated; /* a controller may have defaults of its own */
    bool aggressive, passive, hunts, wanders, asleep;
    int32_t wimpy;
    int32_t respawn_seconds; /* 0 is never */
    ItemPlacement *carries;  /* it wields and wears what it can */
    const SpecialDef **specials;
    int32_t value;             /* as a pet */
    const ShopDef *shop;       /* or NULL */
    const HealerDef *healer;   /* or NULL */
    const TrainerDef *trainer; /* or NULL */
    ScriptRef hooks[HOOK_COUNT];
};

typedef struct {
    const char *id; /* "warrior" */
    const char *description;
    int32_t hp, hp_per_level; /* the CON modifier adds to both */
    int32_t stealth;
    int32_t skills[SKILL_COUNT];
    WeaponDef natural_weapon;
    ItemPlacement *gear;
    const SpecialDef **specials;
} ClassDef;

typedef struct {
    const RoomDef *to;       /* NULL if there is no exit this way */
    const DoorDef *door;     /* or NULL */
    const char *description; /* or NULL */
} ExitDef;

struct RoomDef {
    const char *id; /* "keep/yard" */
    const char *zone, *title, *description;
    uint32_t index; /* in Content.rooms and World.rooms */
    bool start, pvp, peaceful;
    bool no_wandering;     /* monsters neither wander nor hunt into it */
    int32_t reset_seconds; /* after a visit, its items and doors are restored; 0 is never */
    Detail *details;
    ExitDef exits[DIRECTION_COUNT];
    const MonsterDef **monsters;
    ItemPlacement *items;
    const struct BattleMap *battle_map; /* or NULL */
    ScriptRef preferred_controller;
    ScriptRef hooks[HOOK_COUNT];
};

#endif
