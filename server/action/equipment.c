#include "fray/action/equipment.h"

#include "acting.h"
#include "carrying.h"

static bool suits_off_hand(const WeaponDef *weapon)
{
    return !weapon->two_handed && weapon->reach != REACH_RANGED;
}

/* Where the item goes when its holder does not say. SLOT_NONE if nowhere. */
static Slot usual_slot(const Living *living, const Item *item)
{
    if (!item->def->weapon)
        return item->def->slot;
    const Item *first = living_weapon_in(living, SLOT_MAIN_HAND);
    bool pairs = first && suits_off_hand(first->def->weapon) && suits_off_hand(item->def->weapon) &&
                 !living->equipment[SLOT_OFF_HAND];
    return pairs ? SLOT_OFF_HAND : SLOT_MAIN_HAND;
}

/* What the other hand holds, if it cannot stay there with this item in this slot; else NULL. */
static Item *clash_in_other_hand(const Living *living, const Item *item, Slot slot)
{
    if (item_is_two_handed(item))
        return living->equipment[SLOT_OFF_HAND];
    Item *first = living->equipment[SLOT_MAIN_HAND];
    return slot == SLOT_OFF_HAND && item_is_two_handed(first) ? first : NULL;
}

bool equipment_has_place_for(const Living *living, const Item *item)
{
    Slot slot = usual_slot(living, item);
    return slot != SLOT_NONE && !living->equipment[slot] &&
           !clash_in_other_hand(living, item, slot);
}

static void put_away(World *world, Living *actor, Item *item)
{
    if (!item)
        return;
    bool was_in_hand = item->slot == SLOT_MAIN_HAND || item->slot == SLOT_OFF_HAND;
    item_equip(world, item, SLOT_NONE);
    ANNOUNCE(world, actor, was_in_hand ? WORDING("remove.from_hand") : WORDING("remove.done"),
             .item = item->name);
}

static const char *equipping_wording(const Item *item, Slot slot)
{
    if (!item->def->weapon)
        return slot == SLOT_MAIN_HAND || slot == SLOT_OFF_HAND ? WORDING("wear.held")
                                                               : WORDING("wear.done");
    if (slot == SLOT_OFF_HAND)
        return WORDING("wield.off_hand");
    return item_is_two_handed(item) ? WORDING("wield.both_hands") : WORDING("wield.done");
}

/* The order's argument is the hand that was asked for, if any. */
static bool equip(World *world, Living *actor, const Order *order)
{
    Item *item = item_find(world, order->item);
    if (!is_held_by(world, actor, item))
        return false;
    Slot asked = order->argument;
    Slot slot = asked ? asked : usual_slot(actor, item);
    if (slot == SLOT_NONE)
        return REFUSE(world, actor, WORDING("wear.cannot"), .item = item->name);
    if (item->slot != SLOT_NONE && (!asked || item->slot == asked))
        return REFUSE(world, actor, WORDING("wear.already"), .item = item->name);

    reveal(world, actor);
    put_away(world, actor, actor->equipment[slot]);
    put_away(world, actor, clash_in_other_hand(actor, item, slot));
    item_equip(world, item, slot);
    ANNOUNCE(world, actor, equipping_wording(item, slot), .item = item->name);
    if (!asked && slot == SLOT_OFF_HAND && item->def->weapon)
        NOTIFY(world, actor, WORDING("wield.second_hint"));
    return true;
}

bool action_wield(World *world, Living *actor, Item *item, Slot hand)
{
    const WeaponDef *weapon = item->def->weapon;
    if (!weapon)
        return REFUSE(world, actor, WORDING("wield.no_weapon"), .item = item->name);
    if (hand == SLOT_OFF_HAND && !suits_off_hand(weapon))
        return REFUSE(world, actor, WORDING("wield.not_off_hand"), .item = item->name);
    Order order = {.perform = equip, .name = "wield", .item = item->id, .argument = (int32_t)hand};
    return spend_turn(world, actor, &order);
}

bool action_wear(World *world, Living *actor, Item *item)
{
    return spend_turn(world, actor, &(Order){.perform = equip, .name = "wear", .item = item->id});
}

static bool unequip(World *world, Living *actor, const Order *order)
{
    Item *item = item_find(world, order->item);
    if (!is_held_by(world, actor, item))
        return false;
    if (item->slot == SLOT_NONE)
        return REFUSE(world, actor, WORDING("remove.not_in_use"), .item = item->name);
    reveal(world, actor);
    put_away(world, actor, item);
    return true;
}

bool action_remove(World *world, Living *actor, Item *item)
{
    Order order = {.perform = unequip, .name = "remove", .item = item->id};
    return spend_turn(world, actor, &order);
}
