/* writer.h - writes definitions as a builder would. Imported text only ever goes into Lua through
 * the functions here, which keep it text. */
#ifndef FRAY_IMPORT_WRITE_WRITER_H
#define FRAY_IMPORT_WRITE_WRITER_H

#include "records.h"

/* What is usual among the old world's mobiles of one level. */
typedef struct {
    int64_t hp, damage;
} Par;

typedef struct {
    CircleWorld *world;
    const Tuning *tuning;
    Par *pars; /* by level */
    const Zone *zone;
    const Record *record; /* the one being written */
    Buffer *out;
    size_t line_start;
    size_t table_line_start, table_start; /* of the innermost table, while it holds no other */
    bool line_is_open;                    /* short fields share a line */
    int indent;
} Writer;

#define WRITER_LOSE(writer, loss, ...) \
    lose(&(writer)->world->losses, loss, (writer)->record, __VA_ARGS__)

/* lua.c: a field whose text is empty, or whose number is its default, is left out. */

void write_comment(Writer *writer, const char *label, const char *text);
void write_opening(Writer *writer, const char *kind, const Record *record, size_t outfit);
void write_closing(Writer *writer);

/* `key` is NULL in a list. */
void write_table(Writer *writer, const char *key);
void write_table_end(Writer *writer);

/* Puts the next field on a line of its own. */
void write_break(Writer *writer);

void write_text(Writer *writer, const char *key, const char *text);
void write_number(Writer *writer, const char *key, int32_t number, int32_t usual);
void write_flag(Writer *writer, const char *key, bool flag);
void write_reference(Writer *writer, const char *key, const Record *record, size_t outfit);

/* prose.c */

/* `parts` ends with NULL. Each that is not blank begins a paragraph. */
void write_description(Writer *writer, const char *const *parts);

/* Whether it has nothing but white space. */
bool is_blank(const char *text);

/* shared.c */

/* With its article in lower case, as it is inside a sentence. */
void write_name(Writer *writer, const char *name);

/* All but `skipped`, which may be NULL. */
void write_details(Writer *writer, const Detail *details, const Detail *skipped);

void write_copies(Writer *writer, const char *key, Copy **copies);

/* The key and state of a door or lid. */
void write_lock(Writer *writer, int32_t key, DoorState state, bool pickproof);

/* Reports it if it has to be changed. */
int32_t within(Writer *writer, const char *what, int32_t number, int32_t low, int32_t high);

const char *attack_verb(int32_t attack_type);
void write_die(Writer *writer, const char *key, int32_t sides);

/* scale.c */

/* The caller frees it. */
Par *find_pars(const CircleWorld *world);

int32_t scaled_level(const Mobile *mobile);
int32_t scaled_hp(const Writer *writer, const Mobile *mobile);

/* These two give the sides of one die. */
int32_t scaled_attack(const Writer *writer, const Mobile *mobile);
int32_t scaled_weapon(const Object *weapon);

int32_t scaled_armour(const Object *armour);

void write_room(Writer *writer, const Record *record);
void write_monster(Writer *writer, const Record *record);
void write_item(Writer *writer, const Record *record);

#endif
