/* format.h - the bytes of a recording, as docs/replays.md describes them. */
#ifndef FRAY_RECORD_FORMAT_H
#define FRAY_RECORD_FORMAT_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/base/buffer.h"

#define FORMAT_MAGIC "FRAYREC"
enum { MAGIC_SIZE = sizeof FORMAT_MAGIC - 1, FORMAT_VERSION = 1, CHECK_SIZE = 2 };

/* JSON readers count exactly up to here. */
#define HIGHEST_FIGHT_NUMBER (INT64_C(1) << 53)

/* Longer text is cut. */
enum { MAX_TEXT = 2000 };

/* Files hold these numbers, so none may change. */
typedef enum {
    RECORD_HEADER = 1,
    RECORD_WORD = 2,
    RECORD_PHRASE = 3,
    RECORD_FIGHTER = 4,
    RECORD_EVENT = 5,
    RECORD_MAP = 6,
    RECORD_TOKEN = 7,
    RECORD_END = 8,
    RECORD_PIECE = 9, /* only in the journal */
} RecordType;

/* The fields that an event has, in the order in which they follow. */
enum {
    HAS_ACTOR = 1 << 0,
    HAS_TARGET = 1 << 1,
    HAS_AMOUNT = 1 << 2,
    HAS_TOTAL = 1 << 3,
    HAS_ITEM = 1 << 4,
    HAS_VERB = 1 << 5,
    HAS_DETAIL = 1 << 6,
    HAS_CONTAINER = 1 << 7,
    HAS_TEXT = 1 << 8,
};

/* Writing. record_begin() returns the place that record_end() needs. */

size_t record_begin(Buffer *out, RecordType type);
void record_end(Buffer *out, size_t start);
void put_number(Buffer *out, uint64_t number);
void put_signed(Buffer *out, int64_t number);
void put_text(Buffer *out, const char *text);

/* Reading. Whatever is out of bounds reads as 0, and sets `failed`. */

typedef struct {
    const unsigned char *at, *end;
    bool failed;
} Cursor;

typedef enum { FRAME_WHOLE, FRAME_CUT, FRAME_DAMAGED } Frame;

/* Moves `file` past a whole record, and points `record` at its type and fields. */
Frame record_take(Cursor *file, Cursor *record);
int64_t take_number(Cursor *cursor, int64_t most);
int64_t take_signed(Cursor *cursor);

/* Replaces what `out` held with text that is safe to show. */
const char *take_text(Cursor *cursor, Buffer *out, bool has_lines);

#endif
