/* get.c - picking things up, and taking them out of containers and corpses. */
#include <strings.h>

#include "arguments.h"
#include "fray/action/items.h"
#include "fray/combat/corpse.h"
#include "handling.h"
#include "matching.h"
#include "table.h"

/* One command's taking, which may cover several containers. */
typedef struct {
    size_t tried;
    int64_t too_much; /* things that "all" passed over because the actor cannot carry them */
    bool stopped;     /* something was refused */
} Haul;

static bool take(const CommandContext *context, Item *item, void *with)
{
    Haul *haul = with;
    haul->stopped = !action_get(context->world, context->actor, item);
    return !haul->stopped;
}

static bool can_take(const CommandContext *context, const Item *item, void *with)
{
    Haul *haul = with;
    if (!item_is_portable(context->world, context->actor, item))
        return false;
    bool fits = has_room_for(context->world, context->actor, item);
    haul->too_much += !fits;
    return fits;
}

static void take_each(const CommandContext *context, Item **items, const char *typed, Haul *haul)
{
    /* The finder has said that there is no such thing. */
    haul->stopped = !items;
    haul->tried += handle_items(context, items, typed, (Handling){take, can_take, haul});
}

static void report(const CommandContext *context, const Haul *haul, const char *nothing,
                   const Item *source)
{
    if (haul->too_much)
        SAY(context, WORDING("get.left_behind"), .amount = haul->too_much);
    else if (!haul->tried && !haul->stopped)
        SAY(context, nothing, .container = source ? source->name : NULL);
}

static bool is_everything(const char *typed)
{
    return argument_is_all(typed) && strlen(typed) == strlen("all");
}

/* Gold comes last, so that one whose purse is full still gets the rest. */
static void take_all_from(const CommandContext *context, Item *container, Haul *haul)
{
    if (container->contents)
        take_each(context, find_items_inside(context, container, "all"), "all", haul);
    if (container->gold && !haul->stopped) {
        haul->tried++;
        haul->stopped = !action_get_gold(context->world, context->actor, container, MAX_GOLD);
    }
}

static void get_from(const CommandContext *context, const char *typed, Item *container)
{
    if (!container || !action_may_open(context->world, context->actor, container))
        return;
    int32_t amount = 0;
    if (container->gold && names_gold(typed, &amount)) {
        action_get_gold(context->world, context->actor, container, amount);
        return;
    }
    Haul haul = {0};
    if (is_everything(typed))
        take_all_from(context, container, &haul);
    else
        take_each(context, find_items_inside(context, container, typed), typed, &haul);
    report(context, &haul, WORDING("get.nothing_inside"), container);
}

static void get_from_floor(const CommandContext *context, const char *typed)
{
    World *world = context->world;
    int32_t amount = 0;
    if (names_gold(typed, &amount)) {
        LIST_EACH(item, context->actor->room->items) {
            if (item_is_coins(world, item) && !item->def->fixed) {
                action_get_gold(world, context->actor, item, amount);
                return;
            }
        }
    }
    Haul haul = {0};
    take_each(context, find_items(context, IN_ROOM, typed), typed, &haul);
    report(context, &haul, WORDING("get.nothing"), NULL);
}

static void loot(const CommandContext *context, char *argument)
{
    if (*argument && !argument_is_all(argument)) {
        get_from(context, "all", find_container(context, argument));
        return;
    }
    World *world = context->world;
    const Item *barred = NULL;
    Haul haul = {0};
    for (Item *item = context->actor->room->items; item && !haul.stopped; item = item->next) {
        if (item->def != world->content->corpse || !(item->contents || item->gold))
            continue;
        if (corpse_barred_by(world, item, context->actor))
            barred = item;
        else
            take_all_from(context, item, &haul);
    }
    if (barred && !haul.tried && !haul.too_much)
        action_may_open(world, context->actor, barred);
    else
        report(context, &haul, WORDING("loot.nothing"), NULL);
}

static bool names_every_corpse(const char *typed)
{
    return strcasecmp(typed, "all.corpse") == 0 || strcasecmp(typed, "corpses") == 0;
}

static bool names_source(const CommandContext *context, const char *typed)
{
    return names_every_corpse(typed) || names_container(context, typed);
}

static void get(const CommandContext *context, char *argument)
{
    char *source = argument_split(argument, "from");
    /* "get old sack" takes the sack, but "get all sack" empties it. */
    if (!source && (argument_is_all(argument) || !match_item(context, IN_ROOM, argument)))
        source = cut_ending(context, argument, names_source);
    if (!source)
        get_from_floor(context, argument);
    else if (is_everything(argument) && names_every_corpse(source))
        loot(context, argument);
    else
        get_from(context, argument, find_container(context, source));
}

const Command GET_COMMANDS[] = {
    {"get", get, NEEDS_ARGUMENT, "g take"},
    {"loot", loot, IN_FULL, NULL},
    {0},
};
