/* registry.c - the only file outside their own folders that names the controllers. */
#include <string.h>

#include "fray/combat/controller.h"

extern const Controller STANDARD_CONTROLLER, D20_CONTROLLER, JOURNEY_CONTROLLER, HEX_CONTROLLER;

const Controller *const CONTROLLERS[] = {&STANDARD_CONTROLLER, &D20_CONTROLLER, &JOURNEY_CONTROLLER,
                                         &HEX_CONTROLLER, NULL};

const Controller *controller_find(const char *name)
{
    for (const Controller *const *controller = CONTROLLERS; *controller; controller++)
        if (strcmp((*controller)->name, name) == 0)
            return *controller;
    return NULL;
}
