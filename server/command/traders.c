#include "traders.h"

#include "table.h"

static const char *const NO_TRADER[TRADE_COUNT] = {[TRADE_SHOP] = WORDING("shop.none_here"),
                                                   [TRADE_HEALER] = WORDING("healer.none_here"),
                                                   [TRADE_TRAINER] = WORDING("trainer.none_here")};

Living *first_trader(const CommandContext *context, Trade trade)
{
    EACH_TRADER(trader, context, trade)
        return trader;
    return NULL;
}

Living *find_trader(const CommandContext *context, Trade trade)
{
    Living *trader = first_trader(context, trade);
    if (!trader)
        SAY(context, NO_TRADER[trade]);
    return trader;
}

static void list(const CommandContext *context, char *argument)
{
    bool is_market = false;
    for (Trade trade = 0; trade < TRADE_COUNT; trade++)
        is_market |= first_trader(context, trade) != NULL;
    list_wares(context);
    list_healing(context);
    list_lessons(context);
    SAY(context, is_market ? WORDING("trade.purse") : WORDING("trade.none_here"),
        .amount = context->actor->gold);
}

const Command TRADER_COMMANDS[] = {
    {"list", list, 0, NULL},
    {0},
};
