/* room.c - a `look` at a room, which makes use of what earlier looks have left. */
#include "fray/base/memory.h"
#include "fray/world/living.h"
#include "internal.h"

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

typedef void RoomPart(View *view, Screen *screen, const Room *room);

/* Replaces `text` with the part, as `screen` would show it. */
static void draft(View *view, const Screen *screen, const Room *room, RoomPart *show, Buffer *text)
{
    TextScreen page = text_screen();
    page.screen.width = screen->width;
    page.screen.colour = screen->colour;
    page.screen.screen_reader = screen->screen_reader;
    page.text = *text;
    page.text.length = 0;
    show(view, &page.screen, room);
    *text = page.text;
}

static void update_text(View *view, const Screen *screen, const Room *room, LastLook *last,
                        uint32_t form)
{
    bool known = last->def == room->def && last->form == form;
    if (!known || memcmp(last->doors, room->doors, sizeof last->doors) != 0)
        draft(view, screen, room, show_heading, &last->heading);
    if (!known || last->floor_changes != room->floor_changes)
        draft(view, screen, room, show_floor, &last->floor);

    last->def = room->def;
    last->form = form;
    last->floor_changes = room->floor_changes;
    memcpy(last->doors, room->doors, sizeof last->doors);
}

static void remember_addresses(LastLook *last, const Room *room)
{
    last->room = room;
    last->living_count = 0;
    LIST_EACH(living, room->livings) {
        if (last->living_count == LIVINGS_REMEMBERED)
            return;
        last->livings[last->living_count].living = (const char *)living;
        last->livings[last->living_count++].name = living->name;
    }
}

void view_room(View *view, Screen *screen, const Living *viewer)
{
    const Room *room = viewer->room;

    /* Each room and form has one place in the cache, and whatever was there makes way. */
    uint32_t form = (uint32_t)screen->width << 3 | screen->colour << 1 | screen->screen_reader;
    screen->last_look = (room->def->index + form * 0x9e3779b1U) % ROOMS_REMEMBERED;
    LastLook *last = &view->rooms[screen->last_look];
    update_text(view, screen, room, last, form);

    Buffer *out = screen_lines(screen);
    buffer_add(out, last->heading.data, last->heading.length);
    buffer_add(out, last->floor.data, last->floor.length);
    view_livings(view, screen, viewer, room);
    remember_addresses(last, room);
}

void view_prefetch(const View *view, const Screen *screen)
{
    const LastLook *last = &view->rooms[screen->last_look];
    if (!last->def)
        return;
    memory_prefetch(last->livings, sizeof last->livings);
    memory_prefetch(last->room, sizeof(Room));
    memory_prefetch(&last->def->index, sizeof last->def->index);
    memory_prefetch(last->heading.data, last->heading.length);
    for (size_t i = 0; i < last->living_count; i++) {
        memory_prefetch(last->livings[i].living + offsetof(Living, hp),
                        offsetof(Living, combat.seat) - offsetof(Living, hp));
        memory_prefetch(last->livings[i].name, 1);
    }
}
