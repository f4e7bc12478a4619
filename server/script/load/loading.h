/* loading.h - what the parts of the loader share. A definition is read as soon as a file declares
 * it. Its references are linked once every file has run, and then its defaults are filled in. */
#ifndef FRAY_SCRIPT_LOADING_H
#define FRAY_SCRIPT_LOADING_H

#include "fray/script/loader.h"
#include "state.h"

typedef struct {
    const char *path; /* as faults give it */
    const char *zone;
    const char *text;
    const char *help_topic; /* NULL for Lua */
    size_t order;
    bool built_in;
    const char **line_starts; /* found when a fault first needs them */
} SourceFile;

/* Where a value was written: a declaration, or else a key or list entry of its parent. */
typedef struct Place {
    const struct Place *parent;
    const char *key; /* NULL for a list entry; for a declaration, such as: room "yard" */
    int32_t number;  /* the entry's position, or the declaration's line */
    SourceFile *file;
} Place;

typedef struct Loader Loader;
typedef struct Shape Shape;

/* A sort of definition, such as a room. */
typedef struct {
    const char *name;
    size_t catalogue; /* its offset in Content */
    bool zoned;       /* its id is "zone/name" */
    const Shape *shape;
    /* Or NULL. Fills in what depends on other fields, on references or on the tuning. */
    void (*complete)(Loader *loader, const Place *place, void *definition);
} Kind;

extern const Kind ROOM_KIND, MONSTER_KIND, ITEM_KIND, CLASS_KIND, SPECIAL_KIND, EFFECT_KIND,
    CONTROLLER_KIND;

/* NULL ends the list. */
extern const Kind *const KINDS[];

static inline Catalogue *catalogue_of(Content *content, const Kind *kind)
{
    return (Catalogue *)(void *)((char *)content + kind->catalogue);
}

typedef struct {
    const Kind *kind;
    void *definition; /* begins with its id */
    Place place;
    bool has_table;
} Declaration;

/* A reference that waits for every file to have run. */
typedef struct {
    const Kind *kind;
    const char *name;
    void *pointer; /* where the definition's address goes */
    const Place *place;
} Link;

typedef struct {
    size_t file_order;
    int line;
    bool is_fault;
    char *text;
} Finding;

struct Loader {
    const ContentSource *source;
    Content *content;
    lua_State *lua;
    Arena scratch; /* lasts until the end of the load */
    Buffer text, id;
    size_t bytes; /* of all that definitions have taken */

    SourceFile **files;
    SourceFile *running;
    NameMap unfinished_zones; /* a file of theirs stopped early, so references to them may fail */

    Declaration **declarations;
    NameMap declarations_by_id; /* by "room keep/yard" */
    Link *links;
    NameMap battle_maps; /* by path */
    NameMap tuned;       /* the paths of the numbers that have been given */

    Finding *findings;
    size_t fault_count;
};

/* files.c */

/* Adds the built-in rules and then the source's files, in order of path. */
void files_gather(Loader *loader);

/* declarations.c */

/* Gives Lua `room`, `tuning` and the rest. */
void declarations_open(lua_State *lua);

void help_add(Loader *loader, const Place *place, const char *topic, const char *text,
              size_t length);

/* links.c */

/* `name` as written in `zone`: a full id, the zone's own, or else the rules'. NULL if absent. */
const void *definition_find(Content *content, const Kind *kind, const char *zone, const char *name,
                            Buffer *scratch);

/* The name that was most likely meant, as it would be written in `zone`. NULL if none is near. */
const char *definition_suggest(Content *content, const Kind *kind, const char *zone,
                               const char *name);

void links_resolve(Loader *loader);

/* rule_tables.c: each reads the table on top of the stack. */

void tuning_read(Loader *loader, const Place *place);
void wording_read(Loader *loader, const Place *place);

/* The key of the map that is nearest to `typed`, or NULL. */
const char *key_suggest(const NameMap *map, const char *typed);

/* Reports the numbers that no file has given. */
void tuning_review(Loader *loader);

/* review.c */

/* Checks and finishes what concerns the world as a whole. */
void world_review(Loader *loader);

/* findings.c */

/* Past this many faults, a file stops at its next declaration. */
enum { MAX_FAULTS = 10000 };

__attribute__((format(printf, 3, 4))) void fault(Loader *loader, const Place *place,
                                                 const char *format, ...);
__attribute__((format(printf, 3, 4))) void warn(Loader *loader, const Place *place,
                                                const char *format, ...);

/* A fault that has no line, or whose text gives it. Takes the text. */
void fault_as_is(Loader *loader, const SourceFile *file, char *text);

/* A fault such as: unknown key "titel"; did you mean "title"? `nearest` may be NULL. */
void fault_unknown(Loader *loader, const Place *place, const char *what, const char *name,
                   const char *nearest);

/* Moves the findings into the report, in order of file and line. */
void findings_report(Loader *loader, LoadReport *report);

/* key_line.c */

/* The line of the place's key, or else of the nearest thing around it that the text spells out. */
int place_line(const Place *place);

static inline Place place_of_key(const Place *parent, const char *key)
{
    return (Place){.parent = parent, .key = key, .file = parent->file};
}

static inline Place place_of_entry(const Place *parent, int32_t position)
{
    return (Place){.parent = parent, .number = position, .file = parent->file};
}

#endif
