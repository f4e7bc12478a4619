#include "spares.h"

enum { CAPACITY = 1024 };

Buffer spares_take(Spares *spares)
{
    if (spares->count)
        return spares->buffers[--spares->count];
    Buffer buffer = {0};
    buffer_reserve(&buffer, CAPACITY - 1);
    return buffer;
}

void spares_give(Spares *spares, Buffer *buffer)
{
    if (buffer->capacity == CAPACITY && spares->count < MOST_SPARES) {
        spares->buffers[spares->count++] = (Buffer){.data = buffer->data, .capacity = CAPACITY};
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
