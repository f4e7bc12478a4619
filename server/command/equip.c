/* equip.c - wielding, wearing and removing. */
#include <strings.h>

#include "arguments.h"
#include "fray/action/equipment.h"
#include "fray/base/memory.h"
#include "handling.h"
#include "matching.h"
#include "table.h"

/* Cuts off an ending such as "off" or "in main hand". SLOT_NONE if there is none. */
static Slot cut_hand(char *argument)
{
    static const struct {
        const char *ending;
        Slot hand;
    } ENDINGS[] = {
        {" in main hand", SLOT_MAIN_HAND}, {" main hand", SLOT_MAIN_HAND},
        {" main", SLOT_MAIN_HAND},         {" in off hand", SLOT_OFF_HAND},
        {" off hand", SLOT_OFF_HAND},      {" offhand", SLOT_OFF_HAND},
        {" off", SLOT_OFF_HAND},
    };
    size_t length = strlen(argument);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        size_t cut = strlen(ENDINGS[i].ending);
        if (length > cut && strcasecmp(argument + length - cut, ENDINGS[i].ending) == 0) {
            argument[length - cut] = '\0';
            return ENDINGS[i].hand;
        }
    }
    return SLOT_NONE;
}

static bool wear_item(const CommandContext *context, Item *item, void *with)
{
    return action_wear(context->world, context->actor, item);
}

static bool has_place(const CommandContext *context, const Item *item, void *with)
{
    return item->slot == SLOT_NONE && equipment_has_place_for(context->actor, item);
}

static void wear(const CommandContext *context, char *argument)
{
    Item **items = find_items(context, CARRIED | WORN, argument);
    if (items && !handle_items(context, items, argument, (Handling){wear_item, has_place, NULL}))
        SAY(context, WORDING("wear.nothing"));
}

static void wield(const CommandContext *context, char *argument)
{
    if (argument_is_all(argument)) {
        wear(context, argument);
        return;
    }
    Slot hand = cut_hand(argument);
    Item *item = find_item(context, CARRIED | WORN, argument);
    if (item)
        action_wield(context->world, context->actor, item, hand);
}

static bool remove_item(const CommandContext *context, Item *item, void *with)
{
    return action_remove(context->world, context->actor, item);
}

static void take_off(const CommandContext *context, char *argument)
{
    bool is_worn = argument_is_all(argument) || match_item(context, WORN, argument);
    Item **items = find_items(context, is_worn ? WORN : CARRIED | WORN, argument);
    handle_items(context, items, argument, (Handling){.act = remove_item});
}

const Command EQUIP_COMMANDS[] = {
    {"wield", wield, NEEDS_ARGUMENT, "wi"},
    {"wear", wear, NEEDS_ARGUMENT, "hold"},
    {"remove", take_off, NEEDS_ARGUMENT, "rem unwield"},
    {0},
};
