#include "gathering.h"

enum { COUNT_NS = 100 * 1000 * 1000 };

/* With fewer than this to gather, a pause costs more than it saves. */
enum { FEWEST_IN_A_PAUSE = 4, SHORTEST_PAUSE_NS = GATHER_NS / 4 };

/* A few clients that send so much are each waiting for an answer, and a pause would slow them. */
enum { FEWEST_SOCKETS = 1000 };

uint64_t gathering_pause(Gathering *gathering, uint64_t now, int32_t sockets, bool has_work)
{
    uint64_t counted_for = now - gathering->count_began;
    if (counted_for >= COUNT_NS) {
        gathering->busy = (uint64_t)gathering->reads >= counted_for / GATHER_NS * FEWEST_IN_A_PAUSE;
        gathering->count_began = now;
        gathering->reads = 0;
    }
    uint64_t next_look = gathering->last_look + GATHER_NS;
    bool worthwhile = gathering->busy && sockets >= FEWEST_SOCKETS && !has_work &&
                      next_look >= now + SHORTEST_PAUSE_NS;
    gathering->last_look = worthwhile ? next_look : now;
    return gathering->last_look - now;
}
