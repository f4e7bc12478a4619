/* ring.h - one thread's world, in which the same fighters meet again and again. */
#ifndef FRAY_SIM_RING_H
#define FRAY_SIM_RING_H

#include "fray/world/world.h"
#include "lineup.h"
#include "venue.h"

typedef struct {
    Living *living; /* looked up afresh after each fight: NULL if a script has removed it */
    int side;
    const Recruit *recruit;
    Living fresh; /* as it entered */
    size_t next_special;
} Contender;

/* Set the first six fields, and zero the rest. */
typedef struct {
    const Content *content;
    Venue venue;
    const Lineup *lineup;
    uint64_t seed;
    EventSink *sink; /* or NULL */
    void *sink_context;

    World *world;          /* NULL until the first fight, and after one that changed too much */
    Contender *contenders; /* side A's, then side B's */
    size_t first_of_b;
    bool has_specials;
    int64_t item_serial;
    uint64_t mixed_seed; /* so that seeds 1 and 2 share no fights */
    Arena names;
} Ring;

/* Runs one fight and adds it to the outcome. Only the seed and `number` decide how it goes. */
void ring_fight(Ring *ring, int64_t number, Outcome *outcome);

/* Frees the world. The ring can be used again, even with another lineup. */
void ring_clear(Ring *ring);

#endif
