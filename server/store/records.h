/* records.h - the rows of the database. They name templates and rooms by id, and point at nothing
 * in the world. */
#ifndef FRAY_STORE_RECORDS_H
#define FRAY_STORE_RECORDS_H

#include "fray/store/characters.h"
#include "fray/world/item.h"
#include "fray/world/player.h"
#include "table.h"

/* What players and pets have in common. */
typedef struct {
    int32_t hp, max_hp, level, gold;
    int32_t stats[STAT_COUNT];
    int32_t skills[SKILL_COUNT];
    Size size;
    Posture posture;
    Fatigue fatigue;
    Tactics tactics;
} BodyRecord;

typedef struct {
    const char *name, *class_id, *room, *start_room;
    int64_t exp;
    Tally lifetime;
    BodyRecord body;
} CharacterRecord;

typedef struct {
    const char *character;
    int64_t serial;
    const char *template;
    bool summoned;
    BodyRecord body;
} PetRecord;

typedef struct {
    const char *character;
    int64_t pet; /* 0 for the character itself */
    const char *effect;
    int32_t rounds;
} EffectRecord;

typedef struct {
    const char *character, *key, *value;
} NoteRecord;

typedef struct {
    int64_t serial;
    const char *template;
    const char *character, *room; /* one is set, however deep in containers the item lies */
    int64_t pet, container;       /* serials, or 0 */
    Slot slot;
    int64_t arrival;
    int32_t gold;
    DoorState lid;
    const char *label;
    const char *corpse_owner; /* of a player's corpse, and of all that is in it */
} ItemRecord;

/* No number at or above these has been given out. */
typedef struct {
    int64_t id; /* 1: there is one row */
    int64_t serial, fight, arrival;
} CounterRecord;

extern const Table ACCOUNTS, ACCOUNT_PASSWORDS, ACCOUNT_ROLES, ACCOUNT_MUTES;
extern const Table CHARACTERS, PETS, EFFECTS, NOTES, ITEMS, COUNTERS;

#define COLUMN(record, name, type, field)                  \
    {                                                      \
        name, COLUMN_##type, offsetof(record, field), NULL \
    }
#define WORD_COLUMN(record, name, field, words)           \
    {                                                     \
        name, COLUMN_WORD, offsetof(record, field), words \
    }

#define TABLE(id, name, record, ...) \
    const Table id = {#id, name, sizeof(record), (const Column[]){__VA_ARGS__, {0}}}

#endif
