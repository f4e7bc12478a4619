/* spares.h - output buffers that are kept for the next turn, so that an idle connection holds none
 * and a reply allocates none. A zeroed set is empty. */
#ifndef FRAY_NET_SPARES_H
#define FRAY_NET_SPARES_H

#include "fray/base/buffer.h"

enum { MOST_SPARES = 64 };

typedef struct {
    Buffer buffers[MOST_SPARES];
    size_t count;
} Spares;

/* An empty buffer that has some room. */
Buffer spares_take(Spares *spares);

/* Like buffer_free(), for a buffer from anywhere. */
void spares_give(Spares *spares, Buffer *buffer);

void spares_free(Spares *spares);

#endif
