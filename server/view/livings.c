/* livings.c - who is in a room or a fight, and what they are doing. */
#include "fray/base/inlining.h"
#include "fray/base/numbers.h"
#include "fray/combat/fight.h"
#include "fray/world/player.h"
#include "internal.h"

/* A crowd is cut to this much, so that a look stays readable. */
enum { MOST_NAMES = 40, MOST_LIVING_LINES = 60 };

static void add_names(View *view, Buffer *list, const Group *group)
{
    const Member *member = &view->groups.members[group->first];
    int32_t named = min32((int32_t)group->count, MOST_NAMES);
    int64_t others = group->count - named;
    for (int32_t i = 0; i < named; i++, member = &view->groups.members[member->next]) {
        view_add_separator(view, list, i, group->count);
        buffer_add_text(list, member->name);
    }
    if (others)
        view_add_phrase(view, list, &(Event){.wording = WORDING("list.others"), .amount = others});
}

/* Players who are doing the same thing share a line, as do monsters of one name. */
static Likeness likeness_of(const Living *living)
{
    static const char *const BY_POSTURE[POSTURE_COUNT] = {
        WORDING("room.standing"), WORDING("room.resting"), WORDING("room.sleeping")};
    Likeness likeness = {living->player ? 0 : (uintptr_t)living->name, BY_POSTURE[living->posture],
                         opponent_of(living)};
    if (likeness.other)
        likeness.wording = WORDING("room.fighting");
    else if (living->stealth)
        likeness.wording = WORDING("room.hiding");
    else if (living->player && living->player->link_dead)
        likeness.wording = WORDING("room.link_dead");
    else if (living->owner.handle.generation)
        likeness.wording = WORDING("room.pet");
    return likeness;
}

static void show_group(View *view, Screen *screen, const Group *group, const Living *viewer)
{
    bool players = !group->likeness.kind;
    view->list.length = 0;
    if (players)
        add_names(view, &view->list, group);
    else if (group->count > 1) /* a builder's name for a monster has no plural to go by */
        view_add_phrase(view, &view->list,
                        &(Event){.wording = group->count == 2 ? WORDING("room.one_alike")
                                                              : WORDING("room.more_alike"),
                                 .amount = group->count - 1});
    const char *list = buffer_text(&view->list);
    view_say_as(view, screen,
                &(Event){.wording = group->likeness.wording,
                         .target = role_of(group->likeness.other),
                         .detail = players ? list : group_name(&view->groups, group),
                         .text = players ? NULL : list,
                         .amount = players ? group->count : 1},
                viewer->id);
}

/* The viewer's own opponent comes first, so that no crowd hides it. */
ALL_INLINE void view_livings(View *view, Screen *screen, const Living *viewer, const Room *room)
{
    const Living *opponent = opponent_of(viewer);
    groups_clear(&view->groups, MOST_LIVING_LINES);
    if (opponent && opponent->room == room)
        groups_add(&view->groups, likeness_of(opponent), opponent->name);
    LIST_EACH(living, room->livings)
        if (living != viewer && living != opponent && living_notices(viewer, living))
            groups_add(&view->groups, likeness_of(living), living->name);
    for (size_t i = 0; i < view->groups.count; i++)
        show_group(view, screen, &view->groups.groups[i], viewer);
    show_left_out(view, screen, view->groups.left_out);
}

void view_combatants(View *view, Screen *screen, const Fight *fight)
{
    int32_t count = (int32_t)arrlen(fight->members);
    for (int32_t i = 0; i < min32(count, MOST_NAMES); i++) {
        const Living *opponent = opponent_of(fight->members[i]);
        Event row = {.wording = opponent ? WORDING("watch.row") : WORDING("watch.idle_row"),
                     .actor = role_of(fight->members[i]),
                     .target = role_of(opponent)};
        view_say_as(view, screen, &row, (LivingId){0});
    }
    show_left_out(view, screen, count - MOST_NAMES);
}
