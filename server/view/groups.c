#include "groups.h"

void groups_clear(Groups *groups, size_t limit)
{
    groups->limit = limit;
    for (size_t i = 0; i < groups->count; i++)
        groups->places[groups->groups[i].place] = NULL;
    groups->count = 0;
    groups->left_out = 0;
    ARRAY_CLEAR(groups->members);
}

static bool is_alike(Likeness a, Likeness b)
{
    return a.kind == b.kind && a.other == b.other && a.wording == b.wording;
}

/* Where its group is, or else where that belongs. */
static uint32_t find_place(const Groups *groups, Likeness likeness)
{
    uint64_t key = likeness.kind ^ (uintptr_t)likeness.other ^ (uintptr_t)likeness.wording;
    uint32_t place = (uint32_t)(key * 0x9e3779b97f4a7c15U >> 32) % GROUP_PLACES;
    while (groups->places[place] && !is_alike(groups->places[place]->likeness, likeness))
        place = (place + 1) % GROUP_PLACES;
    return place;
}

void groups_add(Groups *groups, Likeness likeness, const char *name)
{
    uint32_t index = (uint32_t)arrlenu(groups->members);
    uint32_t place = find_place(groups, likeness);
    Group *group = groups->places[place];
    if (group) {
        groups->members[group->last].next = index;
        group->last = index;
        group->count++;
    } else if (groups->count < groups->limit) {
        groups->places[place] = &groups->groups[groups->count++];
        *groups->places[place] = (Group){likeness, index, index, 1, place};
    } else {
        groups->left_out++;
        return;
    }
    arrput(groups->members, (Member){.name = name});
}

/* An item with a label has its own copy of its name. */
static uintptr_t kind_of(const Item *item)
{
    return item->name == item->def->name ? (uintptr_t)item->name
                                         : stbds_hash_string((char *)item->name, 0);
}

void groups_of_items(Groups *groups, const Item *items, size_t limit)
{
    groups_clear(groups, limit);
    LIST_EACH(item, items)
        if (item->slot == SLOT_NONE)
            groups_add(groups, (Likeness){.kind = kind_of(item)}, item->name);
}

void groups_free(Groups *groups)
{
    arrfree(groups->members);
}
