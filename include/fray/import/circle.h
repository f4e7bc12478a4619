/* circle.h - turns a CircleMUD or tbaMUD world into Fray's world files, all in memory. */
#ifndef FRAY_IMPORT_CIRCLE_H
#define FRAY_IMPORT_CIRCLE_H

#include "fray/base/buffer.h"
#include "fray/world/tuning.h"

typedef enum {
    CIRCLE_ZONES,
    CIRCLE_ROOMS,
    CIRCLE_MOBILES,
    CIRCLE_OBJECTS,
    CIRCLE_SHOPS,
    CIRCLE_TRIGGERS,
    CIRCLE_QUESTS,
    CIRCLE_PART_COUNT
} CirclePart;

/* Each part's folder and extension: "zon", "wld" and so on. */
extern const char *const CIRCLE_EXTENSIONS[CIRCLE_PART_COUNT];

typedef struct CircleWorld CircleWorld;

CircleWorld *circle_create(void);
void circle_destroy(CircleWorld *world);

/* Takes any bytes, and the files in any order. `path` is only for messages. */
void circle_read(CircleWorld *world, CirclePart part, const char *path, const char *bytes,
                 size_t length);

/* For a file that could not be read, and for one that its folder's index leaves out. */
void circle_note_unreadable(CircleWorld *world, const char *path, const char *why);
void circle_note_unlisted(CircleWorld *world, const char *path);

/* Adds a line for each damaged record or unreadable file so far, and returns how many there are. */
size_t circle_list_damage(const CircleWorld *world, Buffer *out);

typedef struct {
    char *path; /* "30_midgaard/rooms.lua" */
    Buffer text;
} ImportedFile;

typedef struct {
    ImportedFile *files; /* an stb_ds array; the last is the full report */
    Buffer summary;      /* what was carried over and what was not, by count */
} ImportedWorld;

enum { CIRCLE_USUAL_START = -1 };

/* Fills `result`, which starts zeroed; call it once. `start` is the number of the room where
 * players begin. Returns NULL, or why there is no result. */
const char *circle_convert(CircleWorld *world, const Tuning *tuning, int32_t start,
                           ImportedWorld *result);

void imported_world_free(ImportedWorld *result);

#endif
