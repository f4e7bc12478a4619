/* items.c - lists of things, in which like ones are counted together. */
#include "fray/world/living.h"
#include "internal.h"

/* A heap is cut to this many kinds, so that a look stays readable. */
enum { MOST_ON_FLOOR = 60 };

/* "a spear", or "a spear (x3)". */
static void add_counted(View *view, const Screen *screen, Buffer *list, const Group *group)
{
    if (group->count == 1) {
        buffer_add_text(list, group_name(&view->groups, group));
        return;
    }
    const Wording *wording = view_wording(view, WORDING("list.several"));
    template_render(
        list, &(screen->screen_reader ? wording->spoken : wording)->template, &view->grammar,
        &(Event){.item = group_name(&view->groups, group), .amount = group->count}, AS_ONLOOKER);
}

void show_floor(View *view, Screen *screen, const Room *room)
{
    if (!room->items)
        return;
    Groups *groups = &view->groups;
    groups_of_items(groups, room->items, MOST_ON_FLOOR);
    view->list.length = 0;
    for (size_t i = 0; i < groups->count; i++) {
        view_add_separator(view, &view->list, i, groups->count);
        add_counted(view, screen, &view->list, &groups->groups[i]);
    }
    VIEW_SAY(view, screen, WORDING("room.items"), .item = buffer_text(&view->list));
    show_left_out(view, screen, view->groups.left_out);
}

void view_items(View *view, Screen *screen, const Item *items)
{
    groups_of_items(&view->groups, items, MAX_GROUPS);
    for (size_t i = 0; i < view->groups.count; i++) {
        view->list.length = 0;
        add_counted(view, screen, &view->list, &view->groups.groups[i]);
        VIEW_SAY(view, screen, WORDING("list.item"), .item = buffer_text(&view->list));
    }
    show_left_out(view, screen, view->groups.left_out);
}
