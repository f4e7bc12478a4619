/* part_with.c - parting with things and with gold. */
#include <ctype.h>

#include "arguments.h"
#include "fray/action/items.h"
#include "handling.h"
#include "matching.h"
#include "table.h"

/* Whether it is "10 gold" or "all gold". Plain "gold" is an item if there is one such as a gold
 * ring, and otherwise an amount of 0, which gets a hint. */
static bool names_own_gold(const CommandContext *context, const char *typed, int32_t *amount)
{
    if (!names_gold(typed, amount))
        return false;
    if (argument_is_all(typed)) {
        *amount = context->actor->gold ? context->actor->gold : 1;
    } else if (isalpha((unsigned char)*typed)) {
        *amount = 0;
        return !match_item(context, CARRIED | WORN, typed);
    }
    return true;
}

/* "all" leaves alone what is being worn. */
static size_t part_with(const CommandContext *context, const char *typed, Handling handling)
{
    unsigned places = argument_is_all(typed) ? CARRIED : CARRIED | WORN;
    Item **items = find_items(context, places, typed);
    return items ? handle_items(context, items, typed, handling) : 1;
}

static bool drop_item(const CommandContext *context, Item *item, void *with)
{
    return action_drop(context->world, context->actor, item);
}

static void drop(const CommandContext *context, char *argument)
{
    int32_t amount = 0;
    if (names_own_gold(context, argument, &amount))
        action_drop_gold(context->world, context->actor, amount);
    else
        part_with(context, argument, (Handling){.act = drop_item});
}

static bool put_item(const CommandContext *context, Item *item, void *container)
{
    return action_put(context->world, context->actor, item, container);
}

static bool is_other_item(const CommandContext *context, const Item *item, void *container)
{
    return item != container;
}

/* Cuts off and returns the second name in "sword to Ann" or "sword Ann". Failing that, it shows
 * the command's usage and is NULL. */
static char *second_name(const CommandContext *context, char *argument, const char *command,
                         const char *const *links, Recogniser *recognises)
{
    char *name = NULL;
    for (; *links && !name; links++)
        name = argument_split(argument, *links);
    if (!name)
        name = cut_ending(context, argument, recognises);
    if (!name)
        name = argument_last_word(argument);
    if (!name)
        say_usage(context, command);
    return name;
}

static void put(const CommandContext *context, char *argument)
{
    static const char *const LINKS[] = {"in", "into", NULL};
    const char *name = second_name(context, argument, "put", LINKS, names_container);
    Item *container = name ? find_container(context, name) : NULL;
    if (!container)
        return;
    int32_t amount = 0;
    if (names_own_gold(context, argument, &amount))
        action_put_gold(context->world, context->actor, amount, container);
    else if (!part_with(context, argument, (Handling){put_item, is_other_item, container}))
        SAY(context, WORDING("put.nothing"), .container = container->name);
}

static bool give_item(const CommandContext *context, Item *item, void *receiver)
{
    return action_give(context->world, context->actor, item, receiver);
}

static bool names_living(const CommandContext *context, const char *typed)
{
    return match_living(context, context->actor->room, typed) != NULL;
}

static void give(const CommandContext *context, char *argument)
{
    static const char *const LINKS[] = {"to", NULL};
    const char *name = second_name(context, argument, "give", LINKS, names_living);
    Living *receiver = name ? find_living(context, name) : NULL;
    if (!receiver)
        return;
    int32_t amount = 0;
    if (names_own_gold(context, argument, &amount))
        action_give_gold(context->world, context->actor, amount, receiver);
    else
        part_with(context, argument, (Handling){.act = give_item, .with = receiver});
}

const Command PARTING_COMMANDS[] = {
    {"drop", drop, NEEDS_ARGUMENT, "dr"},
    {"put", put, NEEDS_ARGUMENT, "p"},
    {"give", give, NEEDS_ARGUMENT, NULL},
    {0},
};
