/* groups.h - gathers like things, so that three rats take one line. */
#ifndef FRAY_VIEW_GROUPS_H
#define FRAY_VIEW_GROUPS_H

#include "fray/world/item.h"

enum { MAX_GROUPS = 256, GROUP_PLACES = 2 * MAX_GROUPS };

/* Things are alike if all of this is equal. */
typedef struct {
    uintptr_t kind;
    const char *wording;
    const Living *other; /* whom they fight, or whose pets they are */
} Likeness;

typedef struct {
    const char *name;
    uint32_t next; /* the index of the next in its group */
} Member;

typedef struct {
    Likeness likeness;
    uint32_t first, last, count;
    uint32_t place;
} Group;

typedef struct {
    Group groups[MAX_GROUPS];    /* in order of first appearance */
    Group *places[GROUP_PLACES]; /* the same, by a hash of their likeness */
    size_t count, limit;
    Member *members;
    int64_t left_out; /* things for which there was no group left */
} Groups;

void groups_clear(Groups *groups, size_t limit);
void groups_add(Groups *groups, Likeness likeness, const char *name);

/* Clears the groups and fills them with those of the list that are not worn. */
void groups_of_items(Groups *groups, const Item *items, size_t limit);

/* Of its first member. */
static inline const char *group_name(const Groups *groups, const Group *group)
{
    return groups->members[group->first].name;
}

void groups_free(Groups *groups);

#endif
