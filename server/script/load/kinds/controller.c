#include "load/kinds.h"
#include "run/run.h"

static const Field CONTROLLER_FIELDS[] = {
    FIELD(ScriptedController, "evaluateCombatStart", evaluate_start, FUNCTION),
    FIELD(ScriptedController, "nextRound", next_round, FUNCTION),
    FIELD(ScriptedController, "evaluateCombatEnd", evaluate_end, FUNCTION),
    FIELD(ScriptedController, "spares", spares, FUNCTION),
    {0},
};

static const Shape CONTROLLER_SHAPE = {.size = sizeof(ScriptedController),
                                       .fields = CONTROLLER_FIELDS,
                                       .defaults = &SCRIPTED_CONTROLLER};

static void complete_controller(Loader *loader, const Place *place, void *definition)
{
    const ScriptedController *scripted = definition;
    if (!scripted->next_round)
        fault(loader, place, "needs a function as \"nextRound\"");
    if (controller_find(scripted->controller.name))
        fault(loader, place, "has the name of a built-in controller");
}

const Kind CONTROLLER_KIND = {.name = "controller",
                              .catalogue = offsetof(Content, controllers),
                              .shape = &CONTROLLER_SHAPE,
                              .complete = complete_controller};
