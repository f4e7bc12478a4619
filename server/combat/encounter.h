/* encounter.h - fights that begin because two livings meet. */
#ifndef FRAY_COMBAT_ENCOUNTER_H
#define FRAY_COMBAT_ENCOUNTER_H

#include "fray/world/living.h"

/* Resumes unfinished fights with those in the room, and alerts aggressive monsters. */
void encounter_on_arrival(World *world, Living *living);

/* If it is an aggressive monster with players about, it soon looks for a victim. */
void encounter_alert(World *world, Living *living);

#endif
