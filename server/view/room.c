/* room.c - a `look` at a room, which makes use of what earlier looks have left. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/combat/feud.h"
#include "fray/combat/fight.h"
#include "fray/world/living.h"
#include "internal.h"

enum { FEWEST_LOOKS = 64, LOOKS_PER_ROOM = 4, MOST_LOOKS = 4096 };

/* As much as a look reads of a living. */
enum { BYTES_AT_AN_ADDRESS = offsetof(Living, combat.seat) - offsetof(Living, hp) };

void last_looks_create(View *view, size_t room_count)
{
    view->look_count = FEWEST_LOOKS;
    while (view->look_count < room_count * LOOKS_PER_ROOM && view->look_count < MOST_LOOKS)
        view->look_count *= 2;
    view->looks = memory_zeroed(view->look_count * sizeof *view->looks);
}

void last_looks_free(View *view)
{
    for (size_t i = 0; i < view->look_count; i++) {
        buffer_free(&view->looks[i].heading);
        buffer_free(&view->looks[i].floor);
    }
    free(view->looks);
}

static LastLook *last_look_of(const View *view, const Screen *screen)
{
    return &view->looks[screen->last_look & (view->look_count - 1)];
}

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

static void remember(LastLook *last, const void *address)
{
    if (address && last->address_count < ADDRESSES_REMEMBERED)
        last->addresses[last->address_count++] = address;
}

static void remember_addresses(LastLook *last, const Living *viewer)
{
    const Room *room = viewer->room;
    last->address_count = 0;
    remember(last, room);
    remember(last, &room->def->index);
    if (viewer->combat.fight)
        remember(last, &viewer->combat.fight->controller);
    for (const Living *living = room->livings; living && last->address_count < ADDRESSES_REMEMBERED;
         living = living->next) {
        remember(last, &living->hp);
        if (!living->combat.target)
            remember(last, living->combat.feuds); /* see opponent_of() */
    }
}

void view_room(View *view, Screen *screen, const Living *viewer)
{
    const Room *room = viewer->room;

    /* Each room and form has one place in the cache, and whatever was there makes way. */
    uint32_t form = (uint32_t)screen->width << 3 | screen->colour << 1 | screen->screen_reader;
    screen->last_look = (uint16_t)(room->def->index + (form * 0x9e3779b1U >> 16));
    LastLook *last = last_look_of(view, screen);
    update_text(view, screen, room, last, form);

    Buffer *out = screen_lines(screen);
    buffer_add(out, last->heading.data, last->heading.length);
    buffer_add(out, last->floor.data, last->floor.length);
    view_livings(view, screen, viewer, room);
    remember_addresses(last, viewer);
}

void view_prefetch_last_look(const View *view, const Screen *screen)
{
    memory_prefetch(last_look_of(view, screen), sizeof(LastLook));
}

void view_prefetch_room(const View *view, const Screen *screen)
{
    const LastLook *last = last_look_of(view, screen);
    /* Start, middle and end cover it all. The starts go first, as each is on another page. */
    static const size_t OFFSETS[] = {0, BYTES_AT_AN_ADDRESS / 2, BYTES_AT_AN_ADDRESS - 1};
    for (size_t offset = 0; offset < COUNT_OF(OFFSETS); offset++)
        for (size_t i = 0; i < last->address_count; i++)
            __builtin_prefetch((const char *)last->addresses[i] + OFFSETS[offset]);
    if (last->def)
        memory_prefetch(last->heading.data, last->heading.length);
}
