/* d20.h - what the rules of the d20 controller share with its commands. */
#ifndef FRAY_D20_H
#define FRAY_D20_H

#include "fray/combat/controller.h"
#include "fray/world/event.h"
#include "fray/world/living.h"

extern const ControllerCommand D20_COMMANDS[];

int32_t d20_armour_class(const World *world, const Living *living);

/* Like role_of(), with the health that the living has, or would have, under these rules. */
Role d20_role(const World *world, const Living *living);

/* A monster that is nobody's pet. */
bool d20_is_enemy(const World *world, const Living *living);

#endif
