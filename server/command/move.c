/* move.c - going places, and staying put. */
#include "fray/action/movement.h"
#include "fray/action/posture.h"
#include "matching.h"
#include "table.h"

#define WALK(name, direction)                                       \
    static void name(const CommandContext *context, char *argument) \
    {                                                               \
        action_walk(context->world, context->actor, direction);     \
    }

WALK(north, NORTH)
WALK(east, EAST)
WALK(south, SOUTH)
WALK(west, WEST)
WALK(up, UP)
WALK(down, DOWN)
WALK(northeast, NORTHEAST)
WALK(northwest, NORTHWEST)
WALK(southeast, SOUTHEAST)
WALK(southwest, SOUTHWEST)

static void go(const CommandContext *context, char *argument)
{
    Direction direction = direction_parse(argument);
    if (direction == NO_DIRECTION)
        say_usage(context, "go");
    else
        action_walk(context->world, context->actor, direction);
}

static void recall(const CommandContext *context, char *argument)
{
    action_recall(context->world, context->actor);
}

static void sit_down(const CommandContext *context, char *argument)
{
    action_take_posture(context->world, context->actor, POSTURE_RESTING);
}

static void lie_down(const CommandContext *context, char *argument)
{
    action_take_posture(context->world, context->actor, POSTURE_SLEEPING);
}

static void stand_up(const CommandContext *context, char *argument)
{
    action_take_posture(context->world, context->actor, POSTURE_STANDING);
}

static void wake(const CommandContext *context, char *argument)
{
    Living *actor = context->actor;
    bool wakes_self =
        !*argument || actor->posture == POSTURE_SLEEPING || direction_parse(argument) == UP;
    Living *sleeper = wakes_self ? actor : find_living(context, argument);
    if (sleeper)
        action_wake(context->world, actor, sleeper);
}

static void hide(const CommandContext *context, char *argument)
{
    action_hide(context->world, context->actor);
}

const Command MOVE_COMMANDS[] = {
    {"north", north, 0, "n"},
    {"east", east, 0, "e"},
    {"south", south, 0, "s"},
    {"west", west, 0, "w"},
    {"up", up, 0, "u"},
    {"down", down, 0, "d"},
    {"northeast", northeast, 0, "ne"},
    {"northwest", northwest, 0, "nw"},
    {"southeast", southeast, 0, "se"},
    {"southwest", southwest, 0, "sw"},
    {"go", go, NEEDS_ARGUMENT, NULL},
    {"recall", recall, 0, NULL},
    {"rest", sit_down, WHILE_ASLEEP, "r sit"},
    {"sleep", lie_down, WHILE_ASLEEP, "sl"},
    {"stand", stand_up, WHILE_ASLEEP, "st"},
    {"wake", wake, WHILE_ASLEEP, NULL},
    {"hide", hide, 0, NULL},
    {0},
};
