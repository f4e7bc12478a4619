#include "fray/combat/queue.h"
#include "load/kinds.h"

static const Field SPECIAL_FIELDS[] = {
    FIELD(SpecialDef, "help", help, PARAGRAPHS),
    FIELD(SpecialDef, "aim", aim, CHOICE(AIM_NAMES)),
    FIELD(SpecialDef, "ranged", ranged, FLAG),
    FIELD(SpecialDef, "level", level, NUMBER(1, MAX_LEVEL)),
    FIELD(SpecialDef, "fatigue", fatigue, NUMBER(0, MAX_MODIFIER)),
    FIELD(SpecialDef, "cooldown", cooldown_rounds, NUMBER(0, MAX_ROUNDS)),
    FIELD(SpecialDef, "perform", perform, FUNCTION),
    {0},
};

static const Shape SPECIAL_SHAPE = {.size = sizeof(SpecialDef),
                                    .fields = SPECIAL_FIELDS,
                                    .defaults = &(const SpecialDef){.level = 1}};

static void complete_special(Loader *loader, const Place *place, void *definition)
{
    SpecialDef *special = definition;
    special->built_in = place->file->built_in;
    if (!special->perform)
        fault(loader, place, "needs a function as \"perform\"");
    if (strlen(special->id) > MAX_ORDER_NAME)
        fault(loader, place, "its name is longer than %d letters", MAX_ORDER_NAME);
}

const Kind SPECIAL_KIND = {.name = "special",
                           .catalogue = offsetof(Content, specials),
                           .shape = &SPECIAL_SHAPE,
                           .complete = complete_special};
