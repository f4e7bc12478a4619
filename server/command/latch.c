/* latch.c - opening, closing, locking and unlocking doors and lids. */
#include <stdlib.h>

#include "arguments.h"
#include "fray/action/doors.h"
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "handling.h"
#include "table.h"

/* Adds the ways in which there is a door of this name. Any door answers to "door". */
static size_t doors_called(const Room *room, const char *typed, Direction ways[DIRECTION_COUNT])
{
    size_t count = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const DoorDef *door = room->def->exits[way].door;
        if (door && (text_matches_keywords(typed, door->name) || text_abbreviates(typed, "door")))
            ways[count++] = way;
    }
    return count;
}

static void ask_which_door(const CommandContext *context, Latch latch, const Direction *ways,
                           size_t count)
{
    Buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        view_add_separator(context->view, &list, i, count);
        buffer_add_text(&list, DIRECTION_NAMES[ways[i]]);
    }
    SAY(context, WORDING("door.which"), .text = buffer_text(&list), .item = LATCH_NAMES[latch],
        .detail = DIRECTION_NAMES[ways[0]]);
    buffer_free(&list);
}

/* The direction in "north", "north door" or "door north". It may cut the argument up. */
static Direction direction_in(char *argument)
{
    const char *last = argument_last_word(argument);
    Direction way = last ? direction_parse(last) : NO_DIRECTION;
    return way != NO_DIRECTION ? way : direction_parse(argument_word(&argument));
}

static void work_latch(const CommandContext *context, char *argument, Latch latch)
{
    World *world = context->world;
    Living *actor = context->actor;
    argument_split(argument, "with"); /* the right key is found unasked */

    Direction ways[DIRECTION_COUNT] = {direction_parse(argument)};
    size_t count = ways[0] != NO_DIRECTION ? 1 : doors_called(actor->room, argument, ways);
    Item *item = count ? NULL : match_container(context, argument);
    if (!count && !item) {
        char *words = string_copy(argument);
        ways[0] = direction_in(words);
        count = ways[0] != NO_DIRECTION;
        free(words);
    }

    if (item)
        action_work_lid(world, actor, item, latch);
    else if (count == 1)
        action_work_door(world, actor, ways[0], latch);
    else if (count)
        ask_which_door(context, latch, ways, count);
    else
        SAY(context, WORDING("door.not_found"), .text = argument, .detail = LATCH_NAMES[latch]);
}

static void open_it(const CommandContext *context, char *argument)
{
    work_latch(context, argument, LATCH_OPEN);
}

static void close_it(const CommandContext *context, char *argument)
{
    work_latch(context, argument, LATCH_CLOSE);
}

static void lock_it(const CommandContext *context, char *argument)
{
    work_latch(context, argument, LATCH_LOCK);
}

static void unlock_it(const CommandContext *context, char *argument)
{
    work_latch(context, argument, LATCH_UNLOCK);
}

const Command LATCH_COMMANDS[] = {
    {"open", open_it, NEEDS_ARGUMENT, "o"},
    {"close", close_it, NEEDS_ARGUMENT, "cl shut"},
    {"lock", lock_it, NEEDS_ARGUMENT, NULL},
    {"unlock", unlock_it, NEEDS_ARGUMENT, NULL},
    {0},
};
