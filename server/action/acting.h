/* acting.h - what all actions share. */
#ifndef FRAY_ACTION_ACTING_H
#define FRAY_ACTION_ACTING_H

#include "fray/combat/queue.h"
#include "fray/world/world.h"

/* Tells the actor's room: `ANNOUNCE(world, actor, WORDING("drop.done"), .item = item->name)`. */
#define ANNOUNCE(world, who, ...)                                                          \
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ACTOR | TO_ROOM, .room = (who)->room, \
         .actor = role_of(who), .wording = __VA_ARGS__)

/* Tells only these two, wherever they are. */
#define CONFIDE(world, who, whom, ...)                                                         \
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ACTOR | TO_TARGET, .actor = role_of(who), \
         .target = role_of(whom), .wording = __VA_ARGS__)

/* Whether the actor is in the game and awake. Like an action, it says why not. */
bool may_act(World *world, Living *actor);

/* The same, and in no fight. */
bool may_act_at_leisure(World *world, Living *actor);

/* Whether `other`, which may be NULL, is in the actor's room and noticed. It says why not. */
bool is_at_hand(World *world, Living *actor, const Living *other);

/* Whether the listener takes tells and invitations from the actor. It says why not. */
bool is_listening(World *world, Living *actor, const Living *listener);

/* Carries out the order now, or queues it if the actor is in a fight. */
bool spend_turn(World *world, Living *actor, const Order *order);

/* Ends the actor's hiding. Call it once an action is sure to happen. */
void reveal(World *world, Living *actor);

#endif
