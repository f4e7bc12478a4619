/* look.c - the commands that show the room and what is in it. */
#include <strings.h>

#include "describe.h"
#include "fray/base/text.h"
#include "matching.h"
#include "table.h"

static const Detail *match_detail(const Detail *details, const char *typed)
{
    ARRAY_EACH(detail, details)
        if (text_matches_keywords(typed, detail->keywords))
            return detail;
    return NULL;
}

static const Detail *match_item_detail(const Item *items, const char *typed)
{
    LIST_EACH(item, items) {
        const Detail *detail = match_detail(item->def->details, typed);
        if (detail)
            return detail;
    }
    return NULL;
}

static const Detail *find_detail(const Living *actor, const char *typed)
{
    const Detail *detail = match_detail(actor->room->def->details, typed);
    if (!detail)
        detail = match_item_detail(actor->items, typed);
    return detail ? detail : match_item_detail(actor->room->items, typed);
}

static Direction match_way(const Room *room, const char *typed)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const DoorDef *door = room->def->exits[way].door;
        if (door && (text_matches_keywords(typed, door->name) || strcasecmp(typed, "door") == 0))
            return way;
    }
    return direction_parse(typed);
}

/* "s" is south, even with a spear on the floor; "sp" is not. */
static bool is_plainly_a_direction(const char *typed)
{
    Direction way = direction_parse(typed);
    return way != NO_DIRECTION && (strlen(typed) == (way >= NORTHEAST ? 2 : 1) ||
                                   strcasecmp(typed, DIRECTION_NAMES[way]) == 0);
}

static bool look_at_thing(const CommandContext *context, const char *typed)
{
    Living *living = match_living(context, context->actor->room, typed);
    const Item *item = living ? NULL : match_item(context, ANYWHERE, typed);
    const Detail *detail = living || item ? NULL : find_detail(context->actor, typed);
    if (living)
        describe_living(context, living);
    else if (item)
        describe_item(context, item);
    else if (detail)
        view_text(context->view, context->screen, detail->description);
    return living || item || detail || describe_offer(context, typed);
}

static void look_at(const CommandContext *context, char *typed)
{
    if (!is_plainly_a_direction(typed) && look_at_thing(context, typed))
        return;
    Direction way = match_way(context->actor->room, typed);
    if (way == NO_DIRECTION)
        SAY(context, WORDING("find.not_here"), .text = typed);
    else
        describe_way(context, way);
}

/* What follows the word and a space, if the argument begins with them; or else NULL. */
static char *after(char *argument, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(argument, word, length) != 0 || argument[length] != ' ')
        return NULL;
    return argument + length + strspn(argument + length, " ");
}

static void look_for(const CommandContext *context, char *argument)
{
    char *inside = after(argument, "in");
    char *at = after(argument, "at");
    if (!inside) {
        look_at(context, at ? at : argument);
        return;
    }
    const Item *container = find_item(context, ANYWHERE, inside);
    if (container)
        describe_contents(context, container);
}

static void look(const CommandContext *context, char *argument)
{
    if (*argument && strcasecmp(argument, "around") != 0 && strcasecmp(argument, "here") != 0)
        look_for(context, argument);
    else
        view_room(context->view, context->screen, context->actor);
}

static void exits(const CommandContext *context, char *argument)
{
    const Room *room = context->actor->room;
    bool any = false;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const ExitDef *exit = &room->def->exits[way];
        if (!exit->to)
            continue;
        any = true;
        if (room_exit_is_open(room, way))
            SAY(context, WORDING("exits.open"), .detail = DIRECTION_NAMES[way],
                .text = exit->to->title);
        else
            SAY(context, WORDING("exits.closed"), .detail = DIRECTION_NAMES[way],
                .item = exit->door->name);
    }
    if (!any)
        SAY(context, WORDING("room.no_exits"));
}

static void map(const CommandContext *context, char *argument)
{
    view_map(context->view, context->screen, context->world, context->actor->room);
}

const Command LOOK_COMMANDS[] = {
    {"look", look, 0, "l"},
    {"examine", look_for, NEEDS_ARGUMENT, "exa x read"},
    {"exits", exits, 0, "ex"},
    {"map", map, 0, NULL},
    {0},
};
