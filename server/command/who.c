/* who.c - the list of players. */
#include <strings.h>

#include "listing.h"
#include "table.h"

/* Up to MOST_ROWS get a line each; more get only their names. */
enum { MOST_ROWS = 40, MOST_NAMES = 200 };

static bool matches(const Living *player, const char *filter, size_t length)
{
    return strncasecmp(player->name, filter, length) == 0 ||
           strcasecmp(player->player->class_def->id, filter) == 0;
}

static void show_row(const CommandContext *context, const Living *player)
{
    const char *wording = player->player->link_dead ? WORDING("who.link_dead")
                          : player->combat.fight    ? WORDING("who.fighting")
                                                    : WORDING("who.row");
    SAY(context, wording, .item = player->name, .amount = player->level,
        .detail = player->player->class_def->id);
}

/* Fills `names` with the first few, and returns how many there are in all. */
static int64_t gather(const World *world, const char *filter, const char ***names)
{
    size_t length = strlen(filter);
    int64_t count = 0;
    ARRAY_EACH(player, world->players) {
        if (!length && count == MOST_NAMES)
            return arrlen(world->players);
        if (matches(*player, filter, length) && count++ < MOST_NAMES)
            arrput(*names, (*player)->name);
    }
    return count;
}

static void who(const CommandContext *context, char *filter)
{
    const World *world = context->world;
    const char **names = NULL;
    int64_t count = gather(world, filter, &names);
    sort_names(names);
    if (count > MOST_ROWS)
        say_names(context, WORDING("who.names"), names);
    else
        ARRAY_EACH(name, names)
            show_row(context, player_find(world, *name));
    if (count > MOST_NAMES)
        SAY(context, WORDING("who.more"), .amount = count - MOST_NAMES);
    SAY(context, *filter ? WORDING("who.matching") : WORDING("who.count"), .amount = count,
        .total = arrlen(world->players), .text = filter);
    arrfree(names);
}

const Command WHO_COMMANDS[] = {
    {"who", who, WHILE_ASLEEP, "wh"},
    {0},
};
