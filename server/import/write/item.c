#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "writer.h"

enum { WEAR_TAKE = 0, MAX_WEIGHT = 100000 };
enum { LID_EXISTS, LID_PICKPROOF, LID_CLOSED, LID_LOCKED };
enum { CURE_CRITICAL = 15, CURE_LIGHT = 16, HEAL = 28, REMOVE_POISON = 43 };

/* The first that an object may be worn on is the one that it gets. */
static const struct {
    int bit;
    Slot slot;
    const char *missing_place;
} PLACES[] = {
    {3, SLOT_BODY, NULL},      {4, SLOT_HEAD, NULL},     {5, SLOT_LEGS, NULL},
    {6, SLOT_FEET, NULL},      {8, SLOT_ARMS, NULL},     {9, SLOT_OFF_HAND, NULL},
    {1, SLOT_FINGER, NULL},    {2, SLOT_NECK, NULL},     {7, SLOT_FINGER, "hands"},
    {10, SLOT_NECK, "about"},  {11, SLOT_LEGS, "waist"}, {12, SLOT_ARMS, "wrist"},
    {14, SLOT_OFF_HAND, NULL},
};

static void write_wearable(Writer *writer, const Object *object)
{
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        if (!has_flag(object->wear_flags, PLACES[i].bit))
            continue;
        const char *slot = SLOT_NAMES[PLACES[i].slot];
        if (PLACES[i].missing_place)
            WRITER_LOSE(writer, LOSS_ITEM_SLOT, "%s is now %s", PLACES[i].missing_place, slot);
        write_text(writer, "slot", slot);
        write_number(writer, "armour", object->type == TYPE_ARMOUR ? scaled_armour(object) : 0, 0);
        return;
    }
}

static void write_weapon(Writer *writer, const Object *object)
{
    write_table(writer, "weapon");
    write_die(writer, "damage", scaled_weapon(object));
    write_text(writer, "verb", attack_verb(object->values[3]));
    write_table_end(writer);
}

static void write_container(Writer *writer, const Object *object)
{
    uint32_t flags = (uint32_t)object->values[1];
    int32_t capacity = object->values[0];
    /* To tbaMUD a capacity of 0 or less has no limit. */
    write_number(writer, "capacity",
                 capacity > 0 ? within(writer, "capacity", capacity, 1, MAX_WEIGHT) : MAX_WEIGHT,
                 0);
    if (!has_flag(flags, LID_EXISTS))
        return;
    DoorState state = has_flag(flags, LID_CLOSED) ? DOOR_CLOSED : DOOR_OPEN;
    write_table(writer, "lid");
    write_lock(writer, object->values[2], has_flag(flags, LID_LOCKED) ? DOOR_LOCKED : state,
               has_flag(flags, LID_PICKPROOF));
    write_table_end(writer);
}

static const char *use_of_spell(int32_t spell)
{
    if (spell == CURE_CRITICAL || spell == CURE_LIGHT || spell == HEAL)
        return "healing_potion";
    return spell == REMOVE_POISON ? "antidote" : "";
}

/* A wand or staff has one spell, after its charges. A scroll or potion has up to three. */
static void write_spells(Writer *writer, const Object *object)
{
    bool has_charges = object->type == TYPE_WAND || object->type == TYPE_STAFF;
    const char *use = "";
    for (size_t i = has_charges ? 3 : 1; i < COUNT_OF(object->values); i++) {
        int32_t spell = object->values[i];
        if (!has_charges && !*use && *use_of_spell(spell))
            use = use_of_spell(spell);
        else if (spell > 0)
            WRITER_LOSE(writer, LOSS_ITEM_MAGIC, "%s: spell %d", object->record.name, spell);
    }
    write_text(writer, "use", use);
}

static void write_purpose(Writer *writer, const Object *object)
{
    switch (object->type) {
    case TYPE_WEAPON:
        write_weapon(writer, object);
        break;
    case TYPE_CONTAINER:
        write_container(writer, object);
        break;
    case TYPE_MONEY:
        write_number(writer, "gold", within(writer, "gold", object->values[0], 0, MAX_GOLD), 0);
        break;
    case TYPE_SCROLL:
    case TYPE_WAND:
    case TYPE_STAFF:
    case TYPE_POTION:
        write_spells(writer, object);
        break;
    case TYPE_LIGHT:
    case TYPE_DRINK:
    case TYPE_FOOD:
    case TYPE_BOAT:
    case TYPE_FOUNTAIN:
        WRITER_LOSE(writer, LOSS_ITEM_USE, "%s", object->record.name);
        break;
    default:
        break;
    }
}

/* The extra description that looking at the object itself would show, or NULL. */
static const Detail *own_detail(Writer *writer, const Object *object)
{
    char *rest = NULL;
    for (char *word = strtok_r(arena_copy(&writer->world->arena, object->keywords), " ", &rest);
         word; word = strtok_r(NULL, " ", &rest))
        ARRAY_EACH(detail, object->details)
            if (text_matches_keywords(word, detail->keywords))
                return detail;
    return NULL;
}

void write_item(Writer *writer, const Record *record)
{
    const Object *object = (const Object *)record;
    const Detail *own = own_detail(writer, object);
    write_opening(writer, "item", record, 0);
    write_name(writer, record->name);
    write_text(writer, "keywords", object->keywords);
    write_description(writer, (const char *[]){object->on_ground, own ? own->description : "",
                                               object->writing, NULL});
    write_number(writer, "weight", within(writer, "weight", object->weight, 0, MAX_WEIGHT), 1);
    write_number(writer, "value", within(writer, "cost", object->cost, 0, MAX_GOLD), 0);
    write_flag(writer, "fixed", !has_flag(object->wear_flags, WEAR_TAKE));
    if (object->type != TYPE_WEAPON)
        write_wearable(writer, object);
    write_purpose(writer, object);
    write_details(writer, object->details, own);
    write_closing(writer);
}
