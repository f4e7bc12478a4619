/* trade.h - dealings with shopkeepers, healers and trainers. */
#ifndef FRAY_ACTION_TRADE_H
#define FRAY_ACTION_TRADE_H

#include "fray/world/item.h"
#include "fray/world/living.h"

typedef enum { TRADE_SHOP, TRADE_HEALER, TRADE_TRAINER, TRADE_COUNT } Trade;

/* Whether this living is in that line of business. */
bool living_plies(const Living *living, Trade trade);

/* Whether the trader is here, awake, at peace and willing. The actions below check this too. */
bool action_may_trade(World *world, Living *actor, Living *trader, Trade trade);

/* What the shop asks, which is never less than any shop offers. */
int64_t shop_price(const ShopDef *shop, int32_t value);

/* What the shop would pay; 0 for something that it does not want. */
int32_t shop_offer(const ShopDef *shop, const Item *item);

bool action_buy(World *world, Living *actor, Living *keeper, const ItemDef *def);
bool action_buy_pet(World *world, Living *actor, Living *keeper, const MonsterDef *def);
bool action_sell(World *world, Living *actor, Living *keeper, Item *item);

/* Has the keeper say what it would pay. */
bool action_value(World *world, Living *actor, Living *keeper, const Item *item);

/* For full health and an end to harmful effects. */
int64_t healing_price(const HealerDef *healer, const Living *patient);

/* Buys as much of that as the actor can afford. */
bool action_buy_healing(World *world, Living *actor, Living *healer);

/* The skill that one lesson would give; the pupil's own if there is nothing left to teach. */
int32_t lesson_result(const World *world, const TrainerDef *trainer, const Living *pupil,
                      Skill skill);
int64_t lesson_price(const TrainerDef *trainer, int32_t result);
bool action_train(World *world, Living *actor, Living *trainer, Skill skill);

#endif
