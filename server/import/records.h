/* records.h - a CircleMUD world as its files give it. Text is already clean UTF-8, never NULL, and
 * plural fields are stb_ds arrays. CircleMUD knows each record by its virtual number, or vnum. */
#ifndef FRAY_IMPORT_RECORDS_H
#define FRAY_IMPORT_RECORDS_H

#include "fray/base/arena.h"
#include "fray/base/collections.h"
#include "fray/import/circle.h"
#include "fray/world/definitions.h"
#include "losses.h"

/* Unless a zone gives its own range. */
enum { VNUMS_PER_ZONE = 100 };

typedef struct Zone Zone;

/* What each kind of record begins with. */
struct Record {
    const char *noun; /* "room" */
    int32_t vnum;
    const char *path;
    int line;
    int64_t order; /* of reading */
    const char *name;
    Zone *zone;
    const char *id; /* within its zone: "temple_square_3005" */
};

/* A copy of an object that a reset makes. */
typedef struct Copy {
    struct Object *object;
    struct Copy **contents;
    int depth; /* of the containers around it */
} Copy;

enum {
    TYPE_LIGHT = 1,
    TYPE_SCROLL,
    TYPE_WAND,
    TYPE_STAFF,
    TYPE_WEAPON,
    TYPE_ARMOUR = 9,
    TYPE_POTION,
    TYPE_WORN,
    TYPE_CONTAINER = 15,
    TYPE_DRINK = 17,
    TYPE_FOOD = 19,
    TYPE_MONEY,
    TYPE_BOAT = 22,
    TYPE_FOUNTAIN,
};

typedef struct Object {
    Record record;
    const char *keywords, *on_ground, *writing;
    int32_t type, values[4], weight, cost;
    uint32_t wear_flags;
    Detail *details;
    int32_t copy_count;
    Copy *newest_copy;
} Object;

typedef struct {
    Record record;
    int32_t *products;
    int32_t sell_percent, buy_percent;
    bool buys[WARE_COUNT];
    int32_t keeper;
} Shop;

/* A copy of a mobile that a reset makes. */
typedef struct {
    struct Mobile *mobile;
    Copy **equipped, **carried; /* the second joins the first once the resets have run */
    size_t outfit;              /* an index into the mobile's */
} Spawn;

/* The bits of a mobile's flags. */
enum {
    MOBILE_SPECIAL,
    MOBILE_SENTINEL,
    MOBILE_IS_NPC = 3,
    MOBILE_AGGRESSIVE = 5,
    MOBILE_STAYS_IN_ZONE,
    MOBILE_WIMPY,
    MOBILE_ATTACKS_NEUTRAL = 10,
    MOBILE_REMEMBERS,
};

typedef struct Mobile {
    Record record;
    const char *keywords, *in_room, *description;
    uint32_t flags;
    int32_t level, gold, attack_type;
    int64_t mean_hp, mean_damage; /* in halves of a point */
    int32_t stats[STAT_COUNT];    /* 0 if not given */
    bool asleep;
    const Shop *shop;
    int32_t spawn_count;
    const Spawn **outfits; /* the first spawn to have each different set of items */
} Mobile;

typedef struct {
    bool exists, has_door, pickproof;
    const char *description, *keywords;
    int32_t key, to;
    DoorState state;
} Exit;

/* The bits of a room's flags. */
enum { ROOM_DEATH = 1, ROOM_NO_MOB, ROOM_PEACEFUL = 4 };

/* A room. */
typedef struct {
    Record record;
    const char *description;
    uint32_t flags;
    Exit exits[DIRECTION_COUNT];
    Detail *details;
    Spawn **spawns;
    Copy **copies;
} Chamber;

typedef struct {
    char command;
    bool follows_last; /* it runs only if the one before did */
    int32_t arguments[3];
    int line;
} Reset;

struct Zone {
    Record record;
    const char *builders;
    int32_t bottom, top;
    int32_t reset_seconds; /* 0 is never */
    Reset *resets;
    Record **members[CIRCLE_PART_COUNT];
};

struct CircleWorld {
    Arena arena;
    Record **records[CIRCLE_PART_COUNT]; /* in order of vnum, once linked */
    Copy **copies;
    Spawn **spawns;
    Losses losses;
    const Chamber *start;
};

/* By their numbers in CircleMUD. */
extern const Direction CIRCLE_DIRECTIONS[DIRECTION_COUNT];

static inline bool has_flag(uint32_t flags, int bit)
{
    return flags >> bit & 1U;
}

/* records.c */

/* Frees what the arena does not hold. */
void record_free(CirclePart part, Record *record);

/* links.c */

/* Sorts the records, and gives each its zone and id and each keeper its shop. */
void world_link(CircleWorld *world);

/* NULL if absent. */
void *record_find(const CircleWorld *world, CirclePart part, int32_t vnum);

/* resets.c */

/* Places mobiles and objects and sets doors, as CircleMUD does when it boots. */
void world_run_resets(CircleWorld *world);

#endif
