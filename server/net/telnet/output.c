/* output.c - the bytes that leave, compressed (MCCP2) for a client that has agreed. */
#include <stdlib.h>
#include <zlib.h>

#include "fray/base/memory.h"
#include "protocol.h"

/* About 18 KB a stream, where zlib's defaults take 268 KB and gain little on lines so short. */
enum { LEVEL = 3, WINDOW_BITS = 11, MEMORY_LEVEL = 3, ROOM_FOR_FLUSH = 64 };

static void *allocate(void *context, unsigned count, unsigned size)
{
    return memory_zeroed((size_t)count * size);
}

static void release(void *context, void *memory)
{
    free(memory);
}

static void seal(Telnet *telnet, int flush)
{
    Buffer *sealed = &telnet->sealed;
    z_stream *stream = telnet->compressor;
    if (stream) {
        stream->next_in = (Bytef *)telnet->output.data;
        stream->avail_in = (uInt)telnet->output.length;
        int status = Z_OK;
        do {
            uInt room = stream->avail_in / 2 + ROOM_FOR_FLUSH;
            stream->next_out = (Bytef *)buffer_reserve(sealed, room);
            stream->avail_out = room;
            status = deflate(stream, flush);
            sealed->length += room - stream->avail_out;
        } while (status == Z_OK && stream->avail_out == 0);
    } else {
        buffer_add(sealed, telnet->output.data, telnet->output.length);
    }
    buffer_free(&telnet->output);
}

void telnet_begin_compression(Telnet *telnet)
{
    TELNET_SEND(telnet, IAC, SB, OPTION_MCCP2, IAC, SE);
    seal(telnet, Z_NO_FLUSH);
    telnet->compressor = memory_zeroed(sizeof *telnet->compressor);
    telnet->compressor->zalloc = allocate;
    telnet->compressor->zfree = release;
    if (deflateInit2(telnet->compressor, LEVEL, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort();
}

void telnet_end_compression(Telnet *telnet)
{
    if (!telnet->compressor)
        return;
    seal(telnet, Z_FINISH);
    deflateEnd(telnet->compressor);
    free(telnet->compressor);
    telnet->compressor = NULL;
}

Buffer telnet_take_output(Telnet *telnet)
{
    if (telnet->output.length && (telnet->compressor || telnet->sealed.length))
        seal(telnet, Z_SYNC_FLUSH);
    Buffer *ready = telnet->sealed.length ? &telnet->sealed : &telnet->output;
    Buffer taken = *ready;
    *ready = (Buffer){0};
    return taken;
}

void telnet_free(Telnet *telnet)
{
    telnet_end_compression(telnet);
    buffer_free(&telnet->output);
    buffer_free(&telnet->sealed);
    buffer_free(&telnet->editor.line);
    buffer_free(&telnet->subnegotiation);
}
