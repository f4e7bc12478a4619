#include "carrying.h"

#include "acting.h"
#include "fray/action/items.h"
#include "fray/combat/corpse.h"

static bool is_corpse(const World *world, const Item *item)
{
    return item->def == world->content->corpse;
}

bool item_is_container(const World *world, const Item *item)
{
    /* A reload may take away the capacity of something that is not empty. */
    return item->def->capacity > 0 || item->contents || is_corpse(world, item);
}

bool item_is_coins(const World *world, const Item *item)
{
    return item->gold > 0 && !item_is_container(world, item);
}

int32_t carry_limit(const World *world, const Living *living)
{
    const Tuning *tuning = world_tuning(world);
    return tuning->carry.weight + tuning->carry.weight_per_str * living->stats[STAT_STR];
}

bool is_held_by(World *world, Living *actor, const Item *item)
{
    return (item && item->holder == actor) || REFUSE(world, actor, WORDING("item.not_held"));
}

bool is_within_reach(World *world, Living *actor, const Item *item)
{
    if (item && item->container)
        return action_may_open(world, actor, item->container);
    if (item && (item->holder == actor || (item->room && item->room == actor->room)))
        return true;
    return REFUSE(world, actor, WORDING("item.gone"));
}

bool action_may_open(World *world, Living *actor, const Item *container)
{
    if (!is_within_reach(world, actor, container))
        return false;
    if (!item_is_container(world, container))
        return REFUSE(world, actor, WORDING("container.is_not"), .item = container->name);
    if (container->lid != DOOR_OPEN)
        return REFUSE(world, actor, WORDING("container.closed"), .item = container->name);
    const char *owner =
        is_corpse(world, container) ? corpse_barred_by(world, container, actor) : NULL;
    return !owner || REFUSE(world, actor, WORDING("container.claimed"), .item = container->name,
                            .text = owner);
}

const char *why_not_bear(const World *world, const Living *bearer, int32_t weight, int32_t count)
{
    if (weight > 0 && weight > carry_limit(world, bearer) - bearer->load)
        return WORDING("carry.too_heavy");
    if (count > world_tuning(world)->carry.items - bearer->item_count)
        return WORDING("carry.too_many");
    return NULL;
}

bool can_bear(World *world, Living *actor, const Living *bearer, const char *name, int32_t weight,
              int32_t count)
{
    const char *refusal = why_not_bear(world, bearer, weight, count);
    return !refusal || REFUSE(world, actor, refusal, .target = role_of(bearer), .item = name);
}

/* Only the outermost container is filled, so nothing can come to be inside itself. */
bool may_fill(World *world, Living *actor, const Item *container)
{
    if (!action_may_open(world, actor, container))
        return false;
    if (is_corpse(world, container))
        return REFUSE(world, actor, WORDING("put.corpse"));
    return !container->container ||
           REFUSE(world, actor, WORDING("put.nested"), .container = container->name);
}

/* A monster is not stored, so whatever a player handed to one would be lost. */
bool may_give_to(World *world, Living *actor, const Living *receiver)
{
    if (!is_at_hand(world, actor, receiver))
        return false;
    if (receiver == actor)
        return REFUSE(world, actor, WORDING("give.self"));
    if (actor->player && !receiver->player && !SAME_ID(receiver->owner, actor->id))
        return REFUSE(world, actor, WORDING("give.unwanted"), .target = role_of(receiver));
    return true;
}

void note_taken_from(World *world, Item *container)
{
    if (is_corpse(world, container))
        corpse_review(world, container);
}

void note_filled_by(World *world, const Living *actor, Item *container)
{
    if (actor->player)
        item_make_lasting(world, container);
}
