/* journal.h - one file for the latest bytes of every running fight. Opening each fight's own file
 * every second would cost too much, and waiting longer would leave too much to a crash. */
#ifndef FRAY_RECORD_JOURNAL_H
#define FRAY_RECORD_JOURNAL_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/base/buffer.h"

/* Bytes of a recording, and where in it they belong. */
typedef struct {
    int64_t number, offset;
    Bytes bytes;
} Piece;

void journal_put(Buffer *pieces, Piece piece);

/* Adds the pieces, or replaces the journal with them in one step. Replaced by none, it is removed.
 * False, with errno set, if that failed. */
bool journal_write(const char *path, bool afresh, Bytes pieces);

/* In order, as far as they are whole. False if there is no journal. */
bool journal_read(const char *path, void (*visit)(void *context, Piece piece), void *context);

#endif
