/* traits.c - the KEY=VALUE words that change an entrant. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/world/standard_tuning.h"
#include "lineup.h"
#include "names.h"

/* One trait being applied. */
typedef struct {
    Recruit *recruit;
    const Content *content;
    Trait trait;
    Buffer *problem;
} Change;

static bool set_number(const Change *change, int32_t *field, int32_t low, int32_t high)
{
    int64_t number = 0;
    if (!parse_integer(change->trait.value, low, high, &number)) {
        buffer_format(change->problem, "%s must be a whole number from %d to %d, not '%s'",
                      change->trait.key, low, high, change->trait.value);
        return false;
    }
    *field = (int32_t)number;
    return true;
}

static bool set_count(const Change *change)
{
    return set_number(change, &change->recruit->count, 1, MAX_SIDE_SIZE);
}

static bool set_level(const Change *change)
{
    return set_number(change, &change->recruit->level, 1, MAX_LEVEL);
}

static bool set_hp(const Change *change)
{
    return set_number(change, &change->recruit->hp, 1, MAX_HP);
}

static bool set_defence(const Change *change)
{
    int style = text_index_of(change->trait.value, DEFENCE_NAMES);
    if (style < 0) {
        buffer_format(change->problem, "defend must be auto, parry, dodge or block, not '%s'",
                      change->trait.value);
        return false;
    }
    change->recruit->defence = (Defence)style;
    return true;
}

static bool is_none(const Change *change)
{
    return strcmp(change->trait.value, "none") == 0;
}

static const ItemDef *find_item(const Change *change, const char *name)
{
    return find_named(change->content, &change->content->items, "item", name, NULL,
                      change->problem);
}

static bool fits_hand(const ItemDef *item, Slot hand)
{
    if (hand == SLOT_MAIN_HAND)
        return item->weapon;
    return item->weapon ? !item->weapon->two_handed : item->slot == SLOT_OFF_HAND;
}

static bool set_hand(const Change *change, Handful *handful, Slot hand)
{
    *handful = (Handful){.chosen = true};
    if (is_none(change))
        return true;
    handful->item = find_item(change, change->trait.value);
    if (!handful->item || fits_hand(handful->item, hand))
        return handful->item;
    buffer_format(change->problem, "%s is not %s", handful->item->id,
                  hand == SLOT_MAIN_HAND ? "a weapon" : "a shield or a one-handed weapon");
    return false;
}

static bool set_weapon(const Change *change)
{
    return set_hand(change, &change->recruit->main_hand, SLOT_MAIN_HAND);
}

static bool set_off_hand(const Change *change)
{
    return set_hand(change, &change->recruit->off_hand, SLOT_OFF_HAND);
}

static bool add_each(const Change *change, bool (*add)(const Change *change, const char *name))
{
    Arena scratch = {0};
    const char **names = is_none(change) ? NULL : split_list(&scratch, change->trait.value);
    bool all_added = true;
    ARRAY_EACH(name, names)
        all_added = all_added && add(change, *name);
    arrfree(names);
    arena_free(&scratch);
    return all_added;
}

static bool add_gear(const Change *change, const char *name)
{
    ItemPlacement placement = {.item = find_item(change, name)};
    arrput(change->recruit->gear, placement);
    return placement.item;
}

static bool set_gear(const Change *change)
{
    change->recruit->own_gear = true;
    ARRAY_CLEAR(change->recruit->gear);
    return add_each(change, add_gear);
}

static bool class_has(const ClassDef *class_def, const SpecialDef *special)
{
    ARRAY_EACH(listed, class_def->specials)
        if (*listed == special)
            return true;
    return false;
}

static bool add_special(const Change *change, const char *name)
{
    const SpecialDef *special = find_named(change->content, &change->content->specials, "special",
                                           name, NULL, change->problem);
    const ClassDef *class_def = change->recruit->class_def;
    if (special && class_def && !class_has(class_def, special)) {
        buffer_format(change->problem, "the class %s has no %s", class_def->id, special->id);
        return false;
    }
    arrput(change->recruit->specials, special);
    return special;
}

static bool set_specials(const Change *change)
{
    Recruit *recruit = change->recruit;
    ARRAY_CLEAR(recruit->specials);
    bool added = add_each(change, add_special);
    recruit->monster.specials = recruit->specials;
    return added;
}

static const struct {
    const char *key;
    bool (*set)(const Change *change);
} TRAITS[] = {
    {"count", set_count},    {"level", set_level},       {"hp", set_hp},
    {"weapon", set_weapon},  {"off_hand", set_off_hand}, {"gear", set_gear},
    {"defend", set_defence}, {"specials", set_specials},
};

bool recruit_take_trait(Recruit *recruit, const Content *content, Trait trait, Buffer *problem)
{
    const Change change = {recruit, content, trait, problem};
    Suggestion suggestion = {.typed = trait.key};
    for (size_t i = 0; i < COUNT_OF(TRAITS); i++) {
        if (strcmp(trait.key, TRAITS[i].key) == 0)
            return TRAITS[i].set(&change);
        suggestion_offer(&suggestion, TRAITS[i].key);
    }
    int stat = text_index_of(trait.key, STAT_NAMES);
    if (stat >= 0)
        return set_number(&change, &recruit->stats[stat], 1, MAX_STAT);
    int skill = text_index_of(trait.key, SKILL_NAMES);
    if (skill >= 0)
        return set_number(&change, &recruit->skills[skill], 0, MAX_SKILL);

    for (const char *const *name = STAT_NAMES; *name; name++)
        suggestion_offer(&suggestion, *name);
    for (const char *const *name = SKILL_NAMES; *name; name++)
        suggestion_offer(&suggestion, *name);
    return explain_unknown(&suggestion, "trait", problem);
}
