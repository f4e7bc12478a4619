#include "records.h"

_Static_assert(STAT_COUNT == 6 && SKILL_COUNT == 7, "each needs a column, and so a migration");

/* clang-format off */
#define BODY_COLUMNS(record) \
    COLUMN(record, "hp", INT32, body.hp), \
    COLUMN(record, "max_hp", INT32, body.max_hp), \
    COLUMN(record, "level", INT32, body.level), \
    COLUMN(record, "gold", INT32, body.gold), \
    COLUMN(record, "strength", INT32, body.stats[STAT_STR]), \
    COLUMN(record, "dexterity", INT32, body.stats[STAT_DEX]), \
    COLUMN(record, "constitution", INT32, body.stats[STAT_CON]), \
    COLUMN(record, "intelligence", INT32, body.stats[STAT_INT]), \
    COLUMN(record, "wisdom", INT32, body.stats[STAT_WIS]), \
    COLUMN(record, "charisma", INT32, body.stats[STAT_CHA]), \
    COLUMN(record, "melee", INT32, body.skills[SKILL_MELEE]), \
    COLUMN(record, "polearm", INT32, body.skills[SKILL_POLEARM]), \
    COLUMN(record, "ranged", INT32, body.skills[SKILL_RANGED]), \
    COLUMN(record, "two_weapons", INT32, body.skills[SKILL_TWO_WEAPONS]), \
    COLUMN(record, "parry", INT32, body.skills[SKILL_PARRY]), \
    COLUMN(record, "dodge", INT32, body.skills[SKILL_DODGE]), \
    COLUMN(record, "block", INT32, body.skills[SKILL_BLOCK]), \
    WORD_COLUMN(record, "size", body.size, SIZE_NAMES), \
    WORD_COLUMN(record, "posture", body.posture, POSTURE_NAMES), \
    COLUMN(record, "fatigue", INT32, body.fatigue.spent), \
    COLUMN(record, "training", INT32, body.fatigue.training), \
    COLUMN(record, "auto_attack", BOOL, body.tactics.auto_attack), \
    COLUMN(record, "auto_move", BOOL, body.tactics.auto_move), \
    COLUMN(record, "conceal_fatigue", BOOL, body.tactics.conceal_fatigue), \
    WORD_COLUMN(record, "defence", body.tactics.defence, DEFENCE_NAMES), \
    COLUMN(record, "wimpy", INT32, body.tactics.wimpy)

TABLE(ACCOUNTS, "accounts", Account,
    COLUMN(Account, "name", TEXT, name),
    COLUMN(Account, "password_hash", TEXT, password_hash),
    WORD_COLUMN(Account, "role", role, ACCOUNT_ROLE_NAMES),
    COLUMN(Account, "muted_until", INT64, muted_until),
    COLUMN(Account, "created_at", INT64, created_at));

TABLE(ACCOUNT_PASSWORDS, "accounts", Account,
    COLUMN(Account, "name", TEXT, name),
    COLUMN(Account, "password_hash", TEXT, password_hash));

TABLE(ACCOUNT_ROLES, "accounts", Account,
    COLUMN(Account, "name", TEXT, name),
    WORD_COLUMN(Account, "role", role, ACCOUNT_ROLE_NAMES));

TABLE(ACCOUNT_MUTES, "accounts", Account,
    COLUMN(Account, "name", TEXT, name),
    COLUMN(Account, "muted_until", INT64, muted_until));

TABLE(CHARACTERS, "characters", CharacterRecord,
    COLUMN(CharacterRecord, "name", TEXT, name),
    COLUMN(CharacterRecord, "class", TEXT, class_id),
    COLUMN(CharacterRecord, "room", TEXT, room),
    COLUMN(CharacterRecord, "start_room", TEXT, start_room),
    COLUMN(CharacterRecord, "exp", INT64, exp),
    COLUMN(CharacterRecord, "fight_exp", INT64, lifetime.exp),
    COLUMN(CharacterRecord, "damage_given", INT64, lifetime.damage_given),
    COLUMN(CharacterRecord, "damage_taken", INT64, lifetime.damage_taken),
    COLUMN(CharacterRecord, "kills", INT64, lifetime.kills),
    COLUMN(CharacterRecord, "fighting_ms", INT64, lifetime.fighting_ms),
    BODY_COLUMNS(CharacterRecord));

TABLE(PETS, "pets", PetRecord,
    COLUMN(PetRecord, "character", TEXT, character),
    COLUMN(PetRecord, "serial", INT64, serial),
    COLUMN(PetRecord, "template", TEXT, template),
    COLUMN(PetRecord, "summoned", BOOL, summoned),
    BODY_COLUMNS(PetRecord));

TABLE(EFFECTS, "effects", EffectRecord,
    COLUMN(EffectRecord, "character", TEXT, character),
    COLUMN(EffectRecord, "pet", INT64, pet),
    COLUMN(EffectRecord, "effect", TEXT, effect),
    COLUMN(EffectRecord, "rounds", INT32, rounds));

TABLE(NOTES, "notes", NoteRecord,
    COLUMN(NoteRecord, "character", TEXT, character),
    COLUMN(NoteRecord, "key", TEXT, key),
    COLUMN(NoteRecord, "value", TEXT, value));

TABLE(ITEMS, "items", ItemRecord,
    COLUMN(ItemRecord, "serial", INT64, serial),
    COLUMN(ItemRecord, "template", TEXT, template),
    COLUMN(ItemRecord, "character", OPTIONAL_TEXT, character),
    COLUMN(ItemRecord, "room", OPTIONAL_TEXT, room),
    COLUMN(ItemRecord, "pet", INT64, pet),
    COLUMN(ItemRecord, "container", INT64, container),
    WORD_COLUMN(ItemRecord, "slot", slot, SLOT_NAMES),
    COLUMN(ItemRecord, "arrival", INT64, arrival),
    COLUMN(ItemRecord, "gold", INT32, gold),
    WORD_COLUMN(ItemRecord, "lid", lid, DOOR_STATE_NAMES),
    COLUMN(ItemRecord, "label", OPTIONAL_TEXT, label),
    COLUMN(ItemRecord, "corpse_owner", OPTIONAL_TEXT, corpse_owner));

TABLE(COUNTERS, "counters", CounterRecord,
    COLUMN(CounterRecord, "id", INT64, id),
    COLUMN(CounterRecord, "serial", INT64, serial),
    COLUMN(CounterRecord, "fight", INT64, fight),
    COLUMN(CounterRecord, "arrival", INT64, arrival));
/* clang-format on */
