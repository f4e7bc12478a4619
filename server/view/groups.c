#include "groups.h"

void groups_clear(Groups *groups, size_t limit)
{
    groups->limit = limit;
    groups->count = 0;
    groups->left_out = 0;
    ARRAY_CLEAR(groups->members);
}

/* Latest first, since like things tend to come together. */
static Group *find_group(Groups *groups, Likeness likeness)
{
    for (size_t i = groups->count; i-- > 0;) {
        const Likeness *known = &groups->groups[i].likeness;
        if (known->kind == likeness.kind && known->other == likeness.other &&
            known->wording == likeness.wording)
            return &groups->groups[i];
    }
    return NULL;
}

void groups_add(Groups *groups, Likeness likeness, const char *name)
{
    uint32_t index = (uint32_t)arrlenu(groups->members);
    Group *group = find_group(groups, likeness);
    if (group) {
        groups->members[group->last].next = index;
        group->last = index;
        group->count++;
    } else if (groups->count < groups->limit) {
        groups->groups[groups->count++] = (Group){likeness, index, index, 1};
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
