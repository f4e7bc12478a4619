#include "load/kinds.h"

#define MODIFIER NUMBER(-MAX_MODIFIER, MAX_MODIFIER)

static const Field EFFECT_FIELDS[] = {
    FIELD(EffectDef, "harmful", harmful, FLAG),
    FIELD(EffectDef, "damage", damage, DICE),
    FIELD(EffectDef, "healing", healing, DICE),
    FIELD(EffectDef, "general", general, MODIFIER),
    FIELD(EffectDef, "attack", attack, MODIFIER),
    FIELD(EffectDef, "defence", defence, MODIFIER),
    FIELD(EffectDef, "absorb", absorb, MODIFIER),
    FIELD(EffectDef, "extra_damage", extra_damage, MODIFIER),
    FIELD(EffectDef, "stuns", stuns, FLAG),
    FIELD(EffectDef, "lames", lames, FLAG),
    FIELD(EffectDef, "disarms", disarms, FLAG),
    {0},
};

static const Shape EFFECT_SHAPE = {.size = sizeof(EffectDef), .fields = EFFECT_FIELDS};

/* What hurts or holds a living is harmful, whether or not it says so. */
static void complete_effect(Loader *loader, const Place *place, void *definition)
{
    EffectDef *effect = definition;
    effect->harmful |= effect->damage.count || effect->damage.bonus || effect->stuns ||
                       effect->lames || effect->disarms;
}

const Kind EFFECT_KIND = {.name = "effect",
                          .catalogue = offsetof(Content, effects),
                          .shape = &EFFECT_SHAPE,
                          .complete = complete_effect};
