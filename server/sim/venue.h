/* venue.h - where a study's fights take place, and under which controller. */
#ifndef FRAY_SIM_VENUE_H
#define FRAY_SIM_VENUE_H

#include "fray/combat/controller.h"
#include "fray/sim/study.h"

typedef struct {
    const RoomDef *room; /* closed, and open to any attack */
    const Controller *controller;
} Venue;

/* Adds the room to the content: a copy of the one asked for, or else of the first that prefers the
 * controller, so that it has that room's map. False, with a sentence, for an unknown name or a
 * room whose script fails. */
bool venue_prepare(Venue *venue, Content *content, const StudyRequest *request, Buffer *problem);

#endif
