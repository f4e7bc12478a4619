#include "schema.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fray/base/memory.h"
#include "fray/log/log.h"

enum { APPLICATION_ID = 0x46726179 }; /* "Fray" */

#define VERSION_1_BODY                                                                   \
    "  hp INTEGER, max_hp INTEGER, level INTEGER, gold INTEGER,\n"                       \
    "  strength INTEGER, dexterity INTEGER, constitution INTEGER,\n"                     \
    "  intelligence INTEGER, wisdom INTEGER, charisma INTEGER,\n"                        \
    "  melee INTEGER, polearm INTEGER, ranged INTEGER, two_weapons INTEGER,\n"           \
    "  parry INTEGER, dodge INTEGER, block INTEGER,\n"                                   \
    "  size TEXT, posture TEXT, fatigue INTEGER, training INTEGER,\n"                    \
    "  auto_attack INTEGER, auto_move INTEGER, conceal_fatigue INTEGER, defence TEXT,\n" \
    "  wimpy INTEGER"

/* A released entry never changes. A new one comes with a dump in tests/e2e/formats/. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE accounts (\n"
    "  name TEXT PRIMARY KEY, password_hash TEXT, role TEXT, muted_until INTEGER,\n"
    "  created_at INTEGER) WITHOUT ROWID;"

    "CREATE TABLE characters (\n"
    "  name TEXT PRIMARY KEY, class TEXT, room TEXT, start_room TEXT, exp INTEGER,\n"
    "  fight_exp INTEGER, damage_given INTEGER, damage_taken INTEGER, kills INTEGER,\n"
    "  fighting_ms INTEGER,\n" VERSION_1_BODY ") WITHOUT ROWID;"

    "CREATE TABLE pets (\n"
    "  character TEXT, serial INTEGER PRIMARY KEY, template TEXT, summoned "
    "INTEGER,\n" VERSION_1_BODY ");"
    "CREATE INDEX pets_by_character ON pets (character);"

    "CREATE TABLE effects (\n"
    "  character TEXT, pet INTEGER, effect TEXT, rounds INTEGER,\n"
    "  PRIMARY KEY (character, pet, effect)) WITHOUT ROWID;"

    "CREATE TABLE notes (\n"
    "  character TEXT, key TEXT, value TEXT, PRIMARY KEY (character, key)) WITHOUT ROWID;"

    "CREATE TABLE items (\n"
    "  serial INTEGER PRIMARY KEY, template TEXT, character TEXT, room TEXT, pet INTEGER,\n"
    "  container INTEGER, slot TEXT, arrival INTEGER, gold INTEGER, lid TEXT, label TEXT,\n"
    "  corpse_owner TEXT);"
    "CREATE INDEX items_by_character ON items (character);"

    "CREATE TABLE counters (\n"
    "  id INTEGER PRIMARY KEY, serial INTEGER, fight INTEGER, arrival INTEGER);"
    "INSERT INTO counters VALUES (1, 1, 1, 1);"

    "CREATE TABLE bans (target TEXT UNIQUE, reason TEXT, banned_by TEXT, until INTEGER);"
    "CREATE TABLE audit (time INTEGER, actor TEXT, command TEXT, outcome TEXT);",
};

const Schema SCHEMA = {MIGRATIONS, COUNT_OF(MIGRATIONS)};

int schema_inspect(Database *database, const Schema *schema)
{
    int64_t application = database_integer(database, "PRAGMA application_id");
    int version = (int)database_integer(database, "PRAGMA user_version");
    bool is_empty = !version && !database_integer(database, "SELECT count(*) FROM sqlite_schema");
    if (version > schema->version)
        database_fail(database, string_format("it is from a newer version of Fray (format %d; "
                                              "this one reads up to %d)",
                                              version, schema->version));
    else if (!is_empty && (application != APPLICATION_ID || version < 1))
        database_fail(database, string_copy("it is not a Fray database"));
    else if (!database_integer(database, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)"))
        database_fail(database, string_copy("it is damaged"));
    return version;
}

bool schema_is_copy(const char *path)
{
    enum { WRITE_VERSION_AT = 18, WITHOUT_WAL = 1, APPLICATION_ID_AT = 68 };
    static const char MAGIC[] = "SQLite format 3";
    const uint32_t id = htonl(APPLICATION_ID);
    char header[APPLICATION_ID_AT + sizeof id];
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    bool is_whole = fread(header, sizeof header, 1, file) == 1;
    fclose(file);
    return is_whole && memcmp(header, MAGIC, sizeof MAGIC) == 0 &&
           header[WRITE_VERSION_AT] == WITHOUT_WAL &&
           memcmp(header + APPLICATION_ID_AT, &id, sizeof id) == 0;
}

static void keep_copy(Database *database, int version)
{
    char *path = string_format("%s.v%d", sqlite3_db_filename(database->handle, "main"), version);
    database_copy(database, path);
    if (!database->error)
        log_info("Upgrading the database from format %d; the old one is kept as %s", version, path);
    free(path);
}

void schema_upgrade(Database *database, const Schema *schema)
{
    int version = schema_inspect(database, schema);
    if (database->error || version == schema->version)
        return;
    if (version)
        keep_copy(database, version);
    database_execute(database, "BEGIN IMMEDIATE");
    for (; version < schema->version; version++)
        database_execute(database, schema->migrations[version]);
    char *stamp = string_format("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                                APPLICATION_ID, version);
    database_execute(database, stamp);
    free(stamp);
}
