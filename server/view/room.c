#include "fray/base/inlining.h"
#include "fray/base/numbers.h"
#include "fray/combat/fight.h"
#include "fray/world/player.h"
#include "internal.h"

/* A crowd is cut to this much, so that a look stays readable. */
enum { MOST_NAMES = 40, MOST_ON_FLOOR = 60, MOST_LIVING_LINES = 60 };

static void add_exits(View *view, Buffer *list, const Room *room)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (!room->def->exits[direction].to)
            continue;
        if (list->length)
            buffer_add_span(list, view->grammar.comma);
        view_add_phrase(view, list,
                        &(Event){.wording = room_exit_is_open(room, direction)
                                                ? WORDING("room.exit")
                                                : WORDING("room.exit_closed"),
                                 .detail = DIRECTION_NAMES[direction]});
    }
}

static void show_heading(View *view, Screen *screen, const Room *room)
{
    const RoomDef *def = room->def;
    VIEW_SAY(view, screen, WORDING("room.title"), .text = def->title);
    if (*def->description)
        view_text(view, screen, def->description);
    if (def->pvp && !def->peaceful)
        VIEW_SAY(view, screen, WORDING("room.pvp"));

    view->list.length = 0;
    add_exits(view, &view->list, room);
    VIEW_SAY(view, screen, view->list.length ? WORDING("room.exits") : WORDING("room.no_exits"),
             .text = buffer_text(&view->list));
}

/* Each room and form has one place in the cache, and whatever was there makes way. */
static const Buffer *heading_for(View *view, const Screen *screen, const Room *room)
{
    uint32_t form = (uint32_t)screen->width << 3 | screen->colour << 1 | screen->screen_reader;
    RoomText *text = &view->rooms[(room->def->index + form * 0x9e3779b1U) % ROOM_TEXTS];
    if (text->room != room->def || text->form != form ||
        memcmp(text->doors, room->doors, sizeof text->doors) != 0) {
        TextScreen draft = text_screen();
        draft.screen.width = screen->width;
        draft.screen.colour = screen->colour;
        draft.screen.screen_reader = screen->screen_reader;
        draft.text = text->bytes;
        draft.text.length = 0;
        show_heading(view, &draft.screen, room);

        *text = (RoomText){.room = room->def, .form = form, .bytes = draft.text};
        memcpy(text->doors, room->doors, sizeof text->doors);
    }
    return &text->bytes;
}

static const char *first_name(const View *view, const Group *group)
{
    return view->groups.members[group->first].name;
}

/* "a spear", or "a spear (x3)". */
static void add_counted(View *view, const Screen *screen, Buffer *list, const Group *group)
{
    if (group->count == 1) {
        buffer_add_text(list, first_name(view, group));
        return;
    }
    const Wording *wording = view_wording(view, WORDING("list.several"));
    template_render(list, &(screen->screen_reader ? wording->spoken : wording)->template,
                    &view->grammar,
                    &(Event){.item = first_name(view, group), .amount = group->count}, AS_ONLOOKER);
}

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

static void show_left_out(View *view, Screen *screen)
{
    if (view->groups.left_out)
        VIEW_SAY(view, screen, WORDING("list.more"), .amount = view->groups.left_out);
}

static void show_floor(View *view, Screen *screen, const Room *room)
{
    Groups *groups = &view->groups;
    groups_of_items(groups, room->items, MOST_ON_FLOOR);
    view->list.length = 0;
    for (size_t i = 0; i < groups->count; i++) {
        view_add_separator(view, &view->list, i, groups->count);
        add_counted(view, screen, &view->list, &groups->groups[i]);
    }
    VIEW_SAY(view, screen, WORDING("room.items"), .item = buffer_text(&view->list));
    show_left_out(view, screen);
}

void view_items(View *view, Screen *screen, const Item *items)
{
    groups_of_items(&view->groups, items, MAX_GROUPS);
    for (size_t i = 0; i < view->groups.count; i++) {
        view->list.length = 0;
        add_counted(view, screen, &view->list, &view->groups.groups[i]);
        VIEW_SAY(view, screen, WORDING("list.item"), .item = buffer_text(&view->list));
    }
    show_left_out(view, screen);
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
                         .detail = players ? list : first_name(view, group),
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
    show_left_out(view, screen);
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
    if (count > MOST_NAMES)
        VIEW_SAY(view, screen, WORDING("list.more"), .amount = count - MOST_NAMES);
}

void view_room(View *view, Screen *screen, const Living *viewer)
{
    const Buffer *heading = heading_for(view, screen, viewer->room);
    buffer_add(screen_lines(screen), heading->data, heading->length);
    if (viewer->room->items)
        show_floor(view, screen, viewer->room);
    view_livings(view, screen, viewer, viewer->room);
}
