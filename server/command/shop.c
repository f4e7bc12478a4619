/* shop.c - buying and selling. */
#include <ctype.h>
#include <stdio.h>

#include "arguments.h"
#include "describe.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "handling.h"
#include "matching.h"
#include "table.h"
#include "traders.h"

/* A row of `list`: an item or a pet. */
typedef struct {
    Living *keeper;
    const ItemDef *item;
    const MonsterDef *pet;
} Offer;

/* All that is for sale in the room, in an array that the caller frees. */
static Offer *offers_here(const CommandContext *context)
{
    Offer *offers = NULL;
    EACH_TRADER(keeper, context, TRADE_SHOP) {
        ARRAY_EACH(item, keeper->def->shop->sells)
            arrput(offers, ((Offer){keeper, .item = *item}));
        ARRAY_EACH(pet, keeper->def->shop->pets)
            arrput(offers, ((Offer){keeper, .pet = *pet}));
    }
    return offers;
}

static void describe_ware(const CommandContext *context, const Offer *offer, Buffer *out)
{
    const ItemDef *item = offer->item;
    Event phrase = {0};
    char damage[40];
    if (offer->pet) {
        phrase = (Event){
            .wording = WORDING("ware.pet"), .amount = offer->pet->level, .total = offer->pet->hp};
    } else if (item->weapon) {
        DiceRoll roll = item->weapon->damage;
        snprintf(damage, sizeof damage, "%d-%d", roll.count + roll.bonus,
                 roll.count * roll.sides + roll.bonus);
        phrase = (Event){.wording = item->weapon->two_handed ? WORDING("ware.two_handed")
                                                             : WORDING("ware.weapon"),
                         .text = damage,
                         .detail = REACH_NAMES[item->weapon->reach]};
    } else if (item->armour) {
        phrase = (Event){.wording = item->slot == SLOT_OFF_HAND ? WORDING("ware.shield")
                                                                : WORDING("ware.armour"),
                         .amount = item->armour,
                         .detail = SLOT_NAMES[item->slot]};
    } else if (item->capacity) {
        phrase = (Event){.wording = WORDING("ware.container"), .amount = item->capacity};
    }
    if (phrase.wording)
        view_add_phrase(context->view, out, &phrase);
}

static int64_t price_of(const Offer *offer)
{
    return shop_price(offer->keeper->def->shop,
                      offer->pet ? offer->pet->value : offer->item->value);
}

static void list_offer(const CommandContext *context, const Offer *offer, int64_t number)
{
    Buffer about = {0};
    describe_ware(context, offer, &about);
    SAY(context, about.length ? WORDING("shop.row_described") : WORDING("shop.row"),
        .total = number, .item = offer->pet ? offer->pet->name : offer->item->name,
        .amount = price_of(offer), .text = buffer_text(&about));
    buffer_free(&about);
}

void list_wares(const CommandContext *context)
{
    Offer *offers = offers_here(context);
    int64_t number = 0;
    EACH_TRADER(keeper, context, TRADE_SHOP) {
        bool has_wares = number < arrlen(offers) && offers[number].keeper == keeper;
        SAY(context, has_wares ? WORDING("shop.heading") : WORDING("shop.only_buys"),
            .target = role_of(keeper));
        for (; number < arrlen(offers) && offers[number].keeper == keeper; number++)
            list_offer(context, &offers[number], number + 1);
    }
    arrfree(offers);
}

/* By its number in the list, or by name. NULL if there is none. */
static const Offer *match_offer(const Offer *offers, const char *typed)
{
    int64_t number = 0;
    if (parse_integer(typed + (*typed == '#'), 1, arrlen(offers), &number))
        return &offers[number - 1];
    /* The names in the list come before keywords, which the buyer cannot see. */
    ARRAY_EACH(offer, offers)
        if (text_matches_keywords(typed, offer->pet ? offer->pet->name : offer->item->name))
            return offer;
    ARRAY_EACH(offer, offers)
        if (text_matches_keywords(typed, offer->pet ? offer->pet->keywords : offer->item->keywords))
            return offer;
    return NULL;
}

bool describe_offer(const CommandContext *context, const char *typed)
{
    Offer *offers = offers_here(context);
    const Offer *offer = match_offer(offers, typed);
    bool is_offered = offer;
    if (is_offered) {
        if (offer->pet)
            describe_pet_for_sale(context, offer->pet);
        else
            describe_item_for_sale(context, offer->item);
        SAY(context, WORDING("shop.price"), .target = role_of(offer->keeper),
            .amount = price_of(offer));
    }
    arrfree(offers);
    return is_offered;
}

static bool buy_offer(const CommandContext *context, const Offer *offer)
{
    if (offer->pet)
        return action_buy_pet(context->world, context->actor, offer->keeper, offer->pet);
    return action_buy(context->world, context->actor, offer->keeper, offer->item);
}

static void buy(const CommandContext *context, char *argument)
{
    const Living *keeper = find_trader(context, TRADE_SHOP);
    if (!keeper)
        return;
    int64_t wanted = 1;
    bool is_counted = isdigit((unsigned char)*argument) && strchr(argument, ' ');
    if (is_counted && !parse_integer(argument_word(&argument), 1, INT32_MAX, &wanted)) {
        say_usage(context, "buy");
        return;
    }
    Offer *offers = offers_here(context);
    const Offer *offer = match_offer(offers, argument);
    if (!offer)
        SAY(context, WORDING("shop.not_sold"), .target = role_of(keeper));
    while (offer && wanted > 0 && buy_offer(context, offer))
        wanted--;
    arrfree(offers);
}

/* Whoever here pays most for it. There is a shop in the room. */
static Living *best_buyer(const CommandContext *context, const Item *item)
{
    Living *best = first_trader(context, TRADE_SHOP);
    EACH_TRADER(keeper, context, TRADE_SHOP) {
        if (shop_offer(keeper->def->shop, item) > shop_offer(best->def->shop, item))
            best = keeper;
    }
    return best;
}

static bool is_saleable(const CommandContext *context, const Item *item, void *with)
{
    return item->slot == SLOT_NONE && !item->contents && !item->gold &&
           shop_offer(best_buyer(context, item)->def->shop, item);
}

static void offer_items(const CommandContext *context, const char *typed, Handling handling)
{
    const Living *keeper = find_trader(context, TRADE_SHOP);
    Item **items = keeper ? find_items(context, CARRIED | WORN, typed) : NULL;
    if (items && !handle_items(context, items, typed, handling))
        SAY(context, WORDING("shop.wants_nothing"), .target = role_of(keeper));
}

static bool sell_item(const CommandContext *context, Item *item, void *with)
{
    return action_sell(context->world, context->actor, best_buyer(context, item), item);
}

static void sell(const CommandContext *context, char *argument)
{
    offer_items(context, argument, (Handling){sell_item, is_saleable, NULL});
}

static bool value_item(const CommandContext *context, Item *item, void *with)
{
    return action_value(context->world, context->actor, best_buyer(context, item), item);
}

static void value(const CommandContext *context, char *argument)
{
    offer_items(context, argument, (Handling){value_item, is_saleable, NULL});
}

const Command SHOP_COMMANDS[] = {
    {"buy", buy, NEEDS_ARGUMENT, NULL},
    {"sell", sell, NEEDS_ARGUMENT, NULL},
    {"value", value, NEEDS_ARGUMENT, NULL},
    {0},
};
