/* audience.h - the one place that decides who may see an event. */
#ifndef FRAY_COMBAT_AUDIENCE_H
#define FRAY_COMBAT_AUDIENCE_H

#include "fray/world/event.h"

typedef void WitnessVisitor(void *context, Living *witness, const Event *event);

/* Visits, once each, the livings with a `client` that may see the event. */
void event_each_witness(const World *world, const Event *event, WitnessVisitor *visit,
                        void *context);

#endif
