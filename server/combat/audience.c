#include "fray/combat/audience.h"

#include "fray/combat/fight.h"
#include "fray/world/party.h"
#include "fray/world/player.h"
#include "fray/world/world.h"

/* An audience is visited one group at a time. */
typedef struct {
    const Event *event;
    const Living *actor, *target;
    unsigned visited; /* the groups done so far, whose members must not be visited again */
    WitnessVisitor *visit;
    void *context;
} Delivery;

static bool sees_room(const Event *event, const Living *living)
{
    return living->room == event->room && living->posture != POSTURE_SLEEPING;
}

static bool sees_fight(const Event *event, const Living *living)
{
    return living->combat.fight == event->fight ||
           (living->player && living->player->watching == event->fight);
}

static bool was_visited(const Delivery *delivery, const Living *living)
{
    unsigned groups = delivery->visited;
    return (groups & TO_ACTOR && living == delivery->actor) ||
           (groups & TO_TARGET && living == delivery->target) ||
           (groups & TO_ROOM && sees_room(delivery->event, living)) ||
           (groups & TO_FIGHT && sees_fight(delivery->event, living)) ||
           (groups & TO_PARTY && living->party == delivery->actor->party);
}

static void offer(const Delivery *delivery, Living *living)
{
    if (!living || !living->client || was_visited(delivery, living))
        return;
    unsigned audience = delivery->event->audience;
    if ((audience & NOT_ACTOR && living == delivery->actor) ||
        (audience & NOT_TARGET && living == delivery->target))
        return;
    if (audience & NOTICED_ONLY && delivery->actor && !living_notices(living, delivery->actor))
        return;
    delivery->visit(delivery->context, living, delivery->event);
}

static void offer_each(const Delivery *delivery, Living **livings)
{
    ARRAY_EACH(living, livings)
        offer(delivery, *living);
}

/* In a crowd, what one or two members do is for them alone. Anything that bystanders see too is
 * news enough for all. */
static unsigned audience_of(const World *world, const Event *event)
{
    unsigned audience = event->audience;
    if (!event->fight)
        return audience & ~(unsigned)TO_FIGHT;
    bool personal = !(audience & TO_ROOM) && (event->actor.name || event->target.name);
    if (audience & TO_FIGHT && personal && fight_is_crowd(world, event->fight))
        return (audience & ~(unsigned)TO_FIGHT) | TO_TARGET |
               (event->kind == EVENT_DAMAGE ? 0 : TO_ACTOR);
    return audience;
}

void event_each_witness(const World *world, const Event *event, WitnessVisitor *visit,
                        void *context)
{
    Living *actor = living_find(world, event->actor.id);
    Living *target = living_find(world, event->target.id);
    Delivery delivery = {event, actor, target, 0, visit, context};
    unsigned audience = audience_of(world, event);

    if (audience & TO_ACTOR) {
        offer(&delivery, actor);
        delivery.visited |= TO_ACTOR;
    }
    if (audience & TO_TARGET) {
        offer(&delivery, target);
        delivery.visited |= TO_TARGET;
    }
    if (audience & TO_ROOM && event->room && event->room->player_count) {
        LIST_EACH(living, event->room->livings)
            if (sees_room(event, living))
                offer(&delivery, living);
        delivery.visited |= TO_ROOM;
    }
    if (audience & TO_FIGHT) {
        offer_each(&delivery, event->fight->members);
        ARRAY_EACH(watcher, event->fight->watchers)
            if ((*watcher)->combat.fight != event->fight)
                offer(&delivery, *watcher);
        delivery.visited |= TO_FIGHT;
    }
    if (audience & TO_PARTY && actor && actor->party) {
        offer_each(&delivery, actor->party->members);
        delivery.visited |= TO_PARTY;
    }
    if (audience & TO_EVERYONE)
        offer_each(&delivery, world->players);
}
