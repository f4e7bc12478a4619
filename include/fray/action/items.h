/* items.h - moving items and gold. In a fight each of these waits for a turn and spends it, and
 * true means that it was queued. */
#ifndef FRAY_ACTION_ITEMS_H
#define FRAY_ACTION_ITEMS_H

#include "fray/world/item.h"
#include "fray/world/living.h"

/* A coin in a purse in a bag in a chest is as deep as things go. */
enum { MAX_CONTAINER_DEPTH = 3 };

/* From the floor, or out of a container that is held or in the room. */
bool action_get(World *world, Living *actor, Item *item);
bool action_drop(World *world, Living *actor, Item *item);
bool action_put(World *world, Living *actor, Item *item, Item *container);
bool action_give(World *world, Living *actor, Item *item, Living *receiver);

/* From a container or heap. Whatever does not fit in the actor's purse is left. */
bool action_get_gold(World *world, Living *actor, Item *source, int32_t at_most);
bool action_drop_gold(World *world, Living *actor, int32_t amount);
bool action_put_gold(World *world, Living *actor, int32_t amount, Item *container);
bool action_give_gold(World *world, Living *actor, int32_t amount, Living *receiver);

/* Whether the actor may take from this now: it is a container, in reach, open and not claimed. */
bool action_may_open(World *world, Living *actor, const Item *container);

/* A corpse is one too. */
bool item_is_container(const World *world, const Item *item);

/* Gold that lies loose, as in a heap. */
bool item_is_coins(const World *world, const Item *item);

/* What action_get() would find, with nothing said: whether the item can be moved at all, and
 * whether the taker can carry it too. */
bool item_is_portable(const World *world, const Living *taker, const Item *item);
bool has_room_for(const World *world, const Living *taker, const Item *item);

/* The most weight that a living can pick up. */
int32_t carry_limit(const World *world, const Living *living);

#endif
