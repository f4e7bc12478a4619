#include "load/kinds.h"

static const Field WEAPON_FIELDS[] = {
    FIELD(WeaponDef, "class", reach, CHOICE(REACH_NAMES)), FIELD(WeaponDef, "damage", damage, DICE),
    FIELD(WeaponDef, "two_handed", two_handed, FLAG),      FIELD(WeaponDef, "verb", verb, TEXT),
    FIELD(WeaponDef, "on_hit", on_hit, FUNCTION),          {0},
};

const Shape WEAPON_SHAPE = {.size = sizeof(WeaponDef),
                            .fields = WEAPON_FIELDS,
                            .defaults = &(const WeaponDef){.damage.count = UNSTATED}};

void complete_weapon(WeaponDef *weapon, DiceRoll damage, const char *verb)
{
    if (!dice_are_stated(weapon->damage))
        weapon->damage = damage;
    if (!weapon->verb || !*weapon->verb)
        weapon->verb = verb;
}

static const Field PLACEMENT_FIELDS[] = {
    FIELD(ItemPlacement, "item", item, REFERENCE(ITEM_KIND)),
    FIELD(ItemPlacement, "contents", contents, ITEM_LIST),
    {0},
};

const Shape PLACEMENT_SHAPE = {
    .size = sizeof(ItemPlacement), .fields = PLACEMENT_FIELDS, .shorthand = true};

static const Field ITEM_FIELDS[] = {
    FIELD(ItemDef, "name", name, TEXT),
    FIELD(ItemDef, "keywords", keywords, TEXT),
    FIELD(ItemDef, "description", description, PARAGRAPHS),
    FIELD(ItemDef, "weight", weight, NUMBER(0, MAX_WEIGHT)),
    FIELD(ItemDef, "value", value, NUMBER(0, MAX_GOLD)),
    FIELD(ItemDef, "slot", slot, CHOICE(SLOT_NAMES)),
    FIELD(ItemDef, "weapon", weapon, STRUCT_POINTER(WEAPON_SHAPE)),
    FIELD(ItemDef, "armour", armour, NUMBER(0, MAX_MODIFIER)),
    FIELD(ItemDef, "capacity", capacity, NUMBER(0, MAX_WEIGHT)),
    FIELD(ItemDef, "lid", lid, STRUCT_POINTER(LID_SHAPE)),
    FIELD(ItemDef, "gold", gold, NUMBER(0, MAX_GOLD)),
    FIELD(ItemDef, "details", details, DETAIL_LIST),
    FIELD(ItemDef, "fixed", fixed, FLAG),
    FIELD(ItemDef, "use", use, REFERENCE(SPECIAL_KIND)),
    {0},
};

static const Shape ITEM_SHAPE = {
    .size = sizeof(ItemDef), .fields = ITEM_FIELDS, .defaults = &(const ItemDef){.weight = 1}};

static void complete_item(Loader *loader, const Place *place, void *definition)
{
    static const char *const VERBS[REACH_COUNT] = {"hit", "jab", "shoot"};
    ItemDef *item = definition;
    complete_naming(loader, item->id, &item->name, &item->keywords);
    if (item->weapon)
        complete_weapon((WeaponDef *)item->weapon, (DiceRoll){.count = 1, .sides = 8},
                        VERBS[item->weapon->reach]);
    if (item->slot == SLOT_NONE && (item->weapon || item->armour))
        item->slot = item->weapon ? SLOT_MAIN_HAND : SLOT_BODY;
    if (item->lid && !item->capacity)
        fault(loader, place, "has a lid, so it needs a \"capacity\"");
}

const Kind ITEM_KIND = {.name = "item",
                        .catalogue = offsetof(Content, items),
                        .zoned = true,
                        .shape = &ITEM_SHAPE,
                        .complete = complete_item};
