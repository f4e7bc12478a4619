/* queue.h - combat commands that wait for a living's turn, one a round. */
#ifndef FRAY_COMBAT_QUEUE_H
#define FRAY_COMBAT_QUEUE_H

#include "fray/world/living.h"

enum { MAX_ORDER_NAME = 31 };

/* Checks and pays for the order, and carries it out. False if it was refused: the turn is kept. */
typedef bool OrderAction(World *world, Living *actor, const Order *order);

struct Order {
    OrderAction *perform;
    char name[MAX_ORDER_NAME + 1]; /* as `queue` lists it; for a special, its id */
    LivingId target;
    ItemId item, container;
    int32_t argument;
};

/* "get" becomes "get a spear", if that fits. `item` may be NULL. */
void order_name_item(Order *order, const Item *item);

/* Queues and acknowledges the order of a living that is in a fight. False if the queue is full. */
bool queue_add(World *world, Living *living, const Order *order);

/* The same with no words, for an order that is about to run. */
bool queue_add_quietly(World *world, Living *living, const Order *order);

/* Attacks the order's target and queues the order. Outside a fight it is the opening attack. */
bool queue_attack(World *world, Living *living, const Order *order);

void queue_clear(World *world, Living *living);

/* Takes back the newest order, and says so. False, in silence, if there is none. */
bool queue_cancel_last(World *world, Living *living);

/* Runs the first order of a queue that has one. False if the turn is kept. */
bool queue_run_next(World *world, Living *living);

/* Runs orders until one takes the turn. False if none did. */
bool queue_run(World *world, Living *living);

#endif
