/* fields.h - describes, as rows of a table, how Lua values fill a C struct. */
#ifndef FRAY_SCRIPT_FIELDS_H
#define FRAY_SCRIPT_FIELDS_H

#include <stddef.h>

#include "load/loading.h"

typedef struct Field Field;

/* Stores the value on top of the stack at `target`, or reports why not. */
typedef void FieldReader(Loader *loader, const Place *place, const Field *field, void *target);

struct Field {
    const char *key; /* NULL ends a list */
    size_t offset;
    FieldReader *read;
    int32_t min, max;
    const char *const *names;
    const Kind *kind;
    const Shape *shape;
    const Field *element;
    size_t element_size;
};

struct Shape {
    size_t size;
    const Field *fields;
    const void *defaults; /* a whole struct, or NULL for zeroes; text left NULL becomes "" */
    bool shorthand;       /* the first field is required, and a lone string stands for it */
    const char *lone_key; /* or NULL: a table with only this key may lack the first field */
};

FieldReader read_flag, read_number, read_text, read_paragraphs, read_dice, read_choice, read_set,
    read_function, read_reference, read_struct, read_struct_pointer, read_list, read_named,
    read_battle_map;

/* A row: FIELD(RoomDef, "pvp", pvp, FLAG). The comments give the type of the member. */
#define FIELD(type, name, member, ...)                               \
    {                                                                \
        .key = (name), .offset = offsetof(type, member), __VA_ARGS__ \
    }

#define FLAG .read = read_flag                                             /* bool */
#define NUMBER(low, high) .read = read_number, .min = (low), .max = (high) /* int32_t */
#define TEXT .read = read_text                                         /* const char *, one line */
#define PARAGRAPHS .read = read_paragraphs                             /* const char * */
#define DICE .read = read_dice                                         /* DiceRoll */
#define CHOICE(list) .read = read_choice, .names = (list)              /* an enum */
#define SET(list) .read = read_set, .names = (list)                    /* a bool for each name */
#define FUNCTION .read = read_function                                 /* ScriptRef */
#define BATTLE_MAP .read = read_battle_map                             /* const BattleMap * */
#define REFERENCE(to) .read = read_reference, .kind = &(to)            /* const ItemDef * */
#define STRUCT(of) .read = read_struct, .shape = &(of)                 /* a struct, in place */
#define STRUCT_POINTER(of) .read = read_struct_pointer, .shape = &(of) /* NULL if left out */

/* An stb_ds array: LIST(const MonsterDef *, REFERENCE(MONSTER_KIND)). */
#define LIST(type, ...)                                                        \
    .read = read_list, .element_size = sizeof(type), .element = &(const Field) \
    {                                                                          \
        __VA_ARGS__                                                            \
    }

/* A C array indexed by an enum, written with its names as keys: { str = 12, dex = 9 }. */
#define NAMED(list, type, ...)                                                                   \
    .read = read_named, .names = (list), .element_size = sizeof(type), .element = &(const Field) \
    {                                                                                            \
        __VA_ARGS__                                                                              \
    }

/* A new struct that holds the shape's defaults. */
void *shape_create(Loader *loader, const Shape *shape);

/* Reads the table on top of the stack into a struct that already holds its defaults. */
void shape_read(Loader *loader, const Place *place, const Shape *shape, void *target);

/* Whether the value on top of the stack has this type. If not, reports that `wanted` belongs.
 * It raises an error once the definitions are too large. */
bool expect_type(Loader *loader, const Place *place, int type, const char *wanted);

/* The same for a table. Tables can hold themselves, or each other many times over, so this also
 * enforces the limits on nesting and time. */
bool expect_table(Loader *loader, const Place *place, const char *wanted);

/* Steps through a table whose keys are names, and reports any other key. Push nil first. While it
 * is true, the value is on top of the stack and `entry` is its place. */
bool next_named_entry(Loader *loader, const Place *table, Place *entry);

/* Zeroed memory that lasts as long as the content. */
void *loader_allocate(Loader *loader, size_t size);

typedef enum {
    LAYOUT_LINE,       /* each run of white space becomes one space */
    LAYOUT_PARAGRAPHS, /* the same, but a blank line is kept */
    LAYOUT_PAGE,       /* lines are kept, without the margin that they share */
    LAYOUT_EXACT
} Layout;

/* A copy that lasts as long as the content. Text that is not safe to show is a fault, and "". */
const char *text_keep(Loader *loader, const Place *place, const char *text, size_t length,
                      Layout layout);

/* The same for the value on top of the stack, which should be a string. */
const char *text_read(Loader *loader, const Place *place, Layout layout);

#endif
