/* room.c - a `look` at a room, which makes use of what earlier looks have left. */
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

/* Each room and form has one place in the cache, and whatever was there makes way. */
static const RoomText *text_for(View *view, const Screen *screen, const Room *room)
{
    uint32_t form = (uint32_t)screen->width << 3 | screen->colour << 1 | screen->screen_reader;
    RoomText *text = &view->rooms[(room->def->index + form * 0x9e3779b1U) % ROOMS_REMEMBERED];
    bool known = text->room == room->def && text->form == form;
    if (!known || memcmp(text->doors, room->doors, sizeof text->doors) != 0)
        draft(view, screen, room, show_heading, &text->heading);
    if (!known || text->floor_changes != room->floor_changes)
        draft(view, screen, room, show_floor, &text->floor);

    text->room = room->def;
    text->form = form;
    text->floor_changes = room->floor_changes;
    memcpy(text->doors, room->doors, sizeof text->doors);
    return text;
}

/* With thousands online, each living is a cache miss, and a list gives them up one after another.
 * Knowing where they were lets the processor fetch them all at once. */
static void prefetch(const Whereabouts *last)
{
    for (size_t i = 0; i < last->count; i++) {
        __builtin_prefetch(last->places[i].living + offsetof(Living, posture));
        __builtin_prefetch(last->places[i].living + offsetof(Living, combat.target));
        __builtin_prefetch(last->places[i].name);
    }
}

static void remember(Whereabouts *last, const Room *room)
{
    last->count = 0;
    LIST_EACH(living, room->livings) {
        if (last->count == LIVINGS_REMEMBERED)
            return;
        last->places[last->count].living = (const char *)living;
        last->places[last->count++].name = living->name;
    }
}

void view_room(View *view, Screen *screen, const Living *viewer)
{
    const Room *room = viewer->room;
    Whereabouts *whereabouts = &view->whereabouts[room->def->index % ROOMS_REMEMBERED];
    prefetch(whereabouts);

    const RoomText *text = text_for(view, screen, room);
    Buffer *out = screen_lines(screen);
    buffer_add(out, text->heading.data, text->heading.length);
    buffer_add(out, text->floor.data, text->floor.length);
    view_livings(view, screen, viewer, room);
    remember(whereabouts, room);
}
