#include "records.h"

#include <stdlib.h>

#include "fray/base/memory.h"

CircleWorld *circle_create(void)
{
    return memory_zeroed(sizeof(CircleWorld));
}

void record_free(CirclePart part, Record *record)
{
    if (part == CIRCLE_ZONES) {
        Zone *zone = (Zone *)record;
        arrfree(zone->resets);
        for (CirclePart each = 0; each < CIRCLE_PART_COUNT; each++)
            arrfree(zone->members[each]);
    } else if (part == CIRCLE_ROOMS) {
        Chamber *room = (Chamber *)record;
        arrfree(room->details);
        arrfree(room->spawns);
        arrfree(room->copies);
    } else if (part == CIRCLE_MOBILES) {
        arrfree(((Mobile *)record)->outfits);
    } else if (part == CIRCLE_OBJECTS) {
        arrfree(((Object *)record)->details);
    } else if (part == CIRCLE_SHOPS) {
        arrfree(((Shop *)record)->products);
    }
}

void circle_destroy(CircleWorld *world)
{
    for (CirclePart part = 0; part < CIRCLE_PART_COUNT; part++) {
        ARRAY_EACH(record, world->records[part])
            record_free(part, *record);
        arrfree(world->records[part]);
    }
    ARRAY_EACH(copy, world->copies)
        arrfree((*copy)->contents);
    ARRAY_EACH(spawn, world->spawns) {
        arrfree((*spawn)->equipped);
        arrfree((*spawn)->carried);
    }
    arrfree(world->copies);
    arrfree(world->spawns);
    losses_free(&world->losses);
    arena_free(&world->arena);
    free(world);
}
