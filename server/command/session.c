/* session.c - the commands that the host carries out. */
#include "fray/combat/daemon.h"
#include "table.h"

static void save(const CommandContext *context, char *argument)
{
    context->services->save(context);
}

static void quit(const CommandContext *context, char *argument)
{
    const World *world = context->world;
    Time delay = combat_quit_delay(world, context->actor);
    if (delay == TIME_NEVER)
        SAY(context, WORDING("quit.fighting"),
            .amount = whole_seconds(world_tuning(world)->flee.quit_delay_rounds * world->round_ms));
    else if (delay)
        SAY(context, WORDING("quit.too_soon"), .amount = whole_seconds(delay));
    else
        context->services->quit(context);
}

static void password(const CommandContext *context, char *argument)
{
    context->services->change_password(context);
}

const Command SESSION_COMMANDS[] = {
    {"save", save, WHILE_ASLEEP | WAITS, NULL},
    {"quit", quit, WHILE_ASLEEP | WAITS | IN_FULL, "logout"},
    {"password", password, WHILE_ASLEEP | WAITS | NOT_IN_FIGHT, NULL},
    {0},
};
