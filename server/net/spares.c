#include "spares.h"

/* New ones start small, since a broadcast needs one for everybody. Those that are kept grow. */
enum { FIRST_CAPACITY = 256, LARGEST_KEPT = 1024 };

Buffer spares_take(Spares *spares)
{
    if (spares->count)
        return spares->buffers[--spares->count];
    Buffer buffer = {0};
    buffer_reserve(&buffer, FIRST_CAPACITY - 1);
    return buffer;
}

void spares_give(Spares *spares, Buffer *buffer)
{
    if (buffer->data && buffer->capacity <= LARGEST_KEPT && spares->count < MOST_SPARES) {
        buffer->length = 0;
        spares->buffers[spares->count++] = *buffer;
        *buffer = (Buffer){0};
    } else {
        buffer_free(buffer);
    }
}

void spares_free(Spares *spares)
{
    while (spares->count)
        buffer_free(&spares->buffers[--spares->count]);
}
