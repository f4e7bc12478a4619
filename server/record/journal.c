#include "journal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "files.h"
#include "format.h"
#include "fray/base/memory.h"

void journal_put(Buffer *pieces, Piece piece)
{
    size_t start = record_begin(pieces, RECORD_PIECE);
    put_number(pieces, (uint64_t)piece.number);
    put_number(pieces, (uint64_t)piece.offset);
    buffer_add(pieces, piece.bytes.data, piece.bytes.length);
    record_end(pieces, start);
}

bool journal_write(const char *path, bool afresh, Bytes pieces)
{
    if (!afresh)
        return !pieces.length || file_write(path, false, &pieces);
    if (!pieces.length)
        return unlink(path) == 0 || errno == ENOENT;
    char *next = string_format("%s.next", path);
    bool written = file_write(next, true, &pieces) && rename(next, path) == 0;
    free(next);
    return written;
}

bool journal_read(const char *path, void (*visit)(void *context, Piece piece), void *context)
{
    Buffer bytes = {0};
    bool exists = file_read(path, SIZE_MAX, &bytes);
    const unsigned char *start = (const unsigned char *)buffer_text(&bytes);
    Cursor file = {.at = start, .end = start + bytes.length};
    for (Cursor record; record_take(&file, &record) == FRAME_WHOLE;) {
        bool is_piece = take_number(&record, INT32_MAX) == RECORD_PIECE;
        Piece piece = {.number = take_number(&record, HIGHEST_FIGHT_NUMBER)};
        piece.offset = take_number(&record, INT32_MAX);
        piece.bytes = (Bytes){(const char *)record.at, (size_t)(record.end - record.at)};
        if (is_piece && piece.number && !record.failed)
            visit(context, piece);
    }
    buffer_free(&bytes);
    return exists;
}
