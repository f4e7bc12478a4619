#include "load/kinds.h"

enum { MAX_CLASS_HP = 100000 };

static const Field CLASS_FIELDS[] = {
    FIELD(ClassDef, "description", description, TEXT),
    FIELD(ClassDef, "hp", hp, NUMBER(1, MAX_CLASS_HP)),
    FIELD(ClassDef, "hp_per_level", hp_per_level, NUMBER(0, MAX_CLASS_HP)),
    FIELD(ClassDef, "stealth", stealth, NUMBER(0, MAX_MODIFIER)),
    FIELD(ClassDef, "skills", skills, SKILL_TABLE),
    FIELD(ClassDef, "unarmed", natural_weapon, STRUCT(WEAPON_SHAPE)),
    FIELD(ClassDef, "gear", gear, ITEM_LIST),
    FIELD(ClassDef, "specials", specials, SPECIAL_LIST),
    {0},
};

static const ClassDef CLASS_DEFAULTS = {
    .hp = 25, .hp_per_level = 6, .natural_weapon.damage.count = UNSTATED};

static const Shape CLASS_SHAPE = {
    .size = sizeof(ClassDef), .fields = CLASS_FIELDS, .defaults = &CLASS_DEFAULTS};

static void complete_class(Loader *loader, const Place *place, void *definition)
{
    ClassDef *class_def = definition;
    complete_weapon(&class_def->natural_weapon, (DiceRoll){.count = 1, .sides = 3}, "punch");
}

const Kind CLASS_KIND = {.name = "class",
                         .catalogue = offsetof(Content, classes),
                         .shape = &CLASS_SHAPE,
                         .complete = complete_class};
