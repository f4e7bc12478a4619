/* traders.h - the shopkeepers, healers and trainers in the actor's room. */
#ifndef FRAY_COMMAND_TRADERS_H
#define FRAY_COMMAND_TRADERS_H

#include "fray/action/trade.h"
#include "fray/command/command.h"

#define EACH_TRADER(trader, context, trade)            \
    LIST_EACH(trader, (context)->actor->room->livings) \
        if (living_plies(trader, trade))

/* NULL if there is none, which find_trader() tells the actor. */
Living *first_trader(const CommandContext *context, Trade trade);
Living *find_trader(const CommandContext *context, Trade trade);

/* The parts of `list`. */
void list_wares(const CommandContext *context);
void list_healing(const CommandContext *context);
void list_lessons(const CommandContext *context);

#endif
