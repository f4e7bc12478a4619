/* gathering.h - when a busy server should let commands gather, and take several at once. To wake
 * for one command costs more than the command does. This reads no clock: times are in ns. */
#ifndef FRAY_NET_GATHERING_H
#define FRAY_NET_GATHERING_H

#include <stdbool.h>
#include <stdint.h>

/* The longest that a command is kept waiting. */
enum { GATHER_NS = 750 * 1000 };

/* A zeroed one is ready. */
typedef struct {
    uint64_t last_look;   /* for input */
    uint64_t count_began; /* of `reads` */
    int64_t reads;        /* for the owner to add to */
    bool busy;            /* as of the last whole count */
} Gathering;

/* How long to leave the sockets alone before the next look for input, which is often 0. */
uint64_t gathering_pause(Gathering *gathering, uint64_t now, int32_t sockets, bool has_work);

#endif
