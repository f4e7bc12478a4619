/* Shops. Prices round up and offers round down, and nothing is sold with anything inside it, so no
 * round of buying and selling makes gold. */
#include "acting.h"
#include "carrying.h"
#include "fray/action/pets.h"
#include "fray/action/trade.h"
#include "fray/base/numbers.h"
#include "trading.h"

int64_t shop_price(const ShopDef *shop, int32_t value)
{
    return ((int64_t)max32(value, 1) * shop->sell_percent + 99) / 100;
}

static bool sells_item(const ShopDef *shop, const ItemDef *def)
{
    ARRAY_EACH(ware, shop->sells)
        if (*ware == def)
            return true;
    return false;
}

static bool sells_pet(const ShopDef *shop, const MonsterDef *def)
{
    ARRAY_EACH(pet, shop->pets)
        if (*pet == def)
            return true;
    return false;
}

bool action_buy(World *world, Living *actor, Living *keeper, const ItemDef *def)
{
    if (!action_may_trade(world, actor, keeper, TRADE_SHOP))
        return false;
    if (!sells_item(keeper->def->shop, def))
        return REFUSE(world, actor, WORDING("shop.not_sold"), .target = role_of(keeper));
    int64_t price = shop_price(keeper->def->shop, def->value);
    if (!can_bear(world, actor, actor, def->name, def->weight, 1) || !pay(world, actor, price))
        return false;
    Item *item = item_create(world, def);
    item->gold = 0;
    item->lid = DOOR_OPEN;
    item_give(world, item, actor);
    ANNOUNCE(world, actor, WORDING("shop.bought"), .item = item->name, .amount = price);
    return true;
}

bool action_buy_pet(World *world, Living *actor, Living *keeper, const MonsterDef *def)
{
    if (!action_may_trade(world, actor, keeper, TRADE_SHOP))
        return false;
    if (!sells_pet(keeper->def->shop, def))
        return REFUSE(world, actor, WORDING("shop.not_sold"), .target = role_of(keeper));
    int32_t most = world_tuning(world)->company.pets;
    if (arrlen(actor->pets) >= most)
        return REFUSE(world, actor, WORDING("pet.too_many"), .amount = most);
    int64_t price = shop_price(keeper->def->shop, def->value);
    if (!pay(world, actor, price))
        return false;
    ANNOUNCE(world, actor, WORDING("shop.bought"), .item = def->name, .amount = price);
    const Living *pet = pet_create(world, actor, def);
    NOTIFY(world, actor, WORDING("pet.bought_hint"), .target = role_of(pet));
    return true;
}

static Ware ware_of(const ItemDef *def)
{
    if (def->weapon)
        return WARE_WEAPON;
    if (def->use)
        return WARE_USABLE;
    if (def->capacity)
        return WARE_CONTAINER;
    return def->slot != SLOT_NONE ? WARE_ARMOUR : WARE_OTHER;
}

int32_t shop_offer(const ShopDef *shop, const Item *item)
{
    return shop->buys[ware_of(item->def)] ? percent_of(item->def->value, shop->buy_percent) : 0;
}

/* 0, having said why, if the keeper makes none. */
static int32_t ask_for_offer(World *world, Living *actor, Living *keeper, const Item *item)
{
    if (!action_may_trade(world, actor, keeper, TRADE_SHOP) || !is_held_by(world, actor, item))
        return 0;
    int32_t offer = shop_offer(keeper->def->shop, item);
    if (!offer)
        return REFUSE(world, actor, WORDING("shop.not_wanted"), .target = role_of(keeper),
                      .item = item->name);
    return offer;
}

bool action_value(World *world, Living *actor, Living *keeper, const Item *item)
{
    int32_t offer = ask_for_offer(world, actor, keeper, item);
    if (offer)
        NOTIFY(world, actor, WORDING("shop.offer"), .target = role_of(keeper), .item = item->name,
               .amount = offer);
    return offer > 0;
}

bool action_sell(World *world, Living *actor, Living *keeper, Item *item)
{
    int32_t offer = ask_for_offer(world, actor, keeper, item);
    if (!offer)
        return false;
    if (item->slot != SLOT_NONE)
        return REFUSE(world, actor, WORDING("shop.in_use"), .item = item->name);
    if (item->contents || item->gold)
        return REFUSE(world, actor, WORDING("shop.not_empty"), .item = item->name);
    if (offer > MAX_GOLD - actor->gold)
        return REFUSE(world, actor, WORDING("gold.purse_full"), .target = role_of(actor));
    reveal(world, actor);
    ANNOUNCE(world, actor, WORDING("shop.sold"), .item = item->name, .amount = offer);
    item_destroy(world, item);
    living_add_gold(world, actor, offer);
    return true;
}
