#include "fray/combat/corpse.h"

#include <string.h>

#include "death.h"
#include "fray/base/memory.h"
#include "fray/world/party.h"
#include "fray/world/world.h"

static bool awaits_its_owner(const Item *corpse)
{
    return corpse->owner && (corpse->contents || corpse->gold);
}

static void on_decay(void *context, Timer *timer)
{
    World *world = context;
    Item *corpse = CONTAINER_OF(timer, Remains, decay)->corpse;
    if (awaits_its_owner(corpse))
        return;
    Room *room = item_room(corpse);
    if (corpse->room)
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ROOM, .wording = WORDING("corpse.decays"),
             .room = room, .item = corpse->name);
    while (corpse->contents)
        item_discard(world, corpse->contents, room);
    item_destroy(world, corpse);
}

void corpse_review(World *world, Item *corpse)
{
    if (!corpse->remains)
        return;
    if (awaits_its_owner(corpse))
        timer_stop(&world->timers, &corpse->remains->decay);
    else if (!timer_is_running(&corpse->remains->decay))
        world_start_timer(world, &corpse->remains->decay,
                          seconds(world_tuning(world)->corpse.decay_seconds), on_decay);
}

Item *corpse_create(World *world, Living *victim, bool keeps_gear)
{
    Item *corpse = item_create(world, world->content->corpse);
    item_set_label(world, corpse, victim->name);
    item_set_gold(world, corpse, -living_add_gold(world, victim, -victim->gold));
    /* Oldest first, so that the corpse lists them as their holder did. */
    while (!keeps_gear && victim->items)
        item_put_inside(world, victim->items->prev, corpse);
    item_put_in_room(world, corpse, victim->room);

    /* A pet's belongings are its owner's. */
    const Living *master = living_master(world, victim);
    if (master->player) {
        corpse->owner = string_copy(master->name);
        item_make_lasting(world, corpse);
    }
    corpse_review(world, corpse);
    return corpse;
}

bool corpse_claim(World *world, Item *corpse, Living *owner)
{
    int32_t lasts = world_tuning(world)->corpse.claim_seconds;
    if (!lasts || corpse->owner || owner->room != corpse->room)
        return false;
    corpse->remains->claim =
        (Claim){owner->id, owner->combat.claim_epoch, world->now + seconds(lasts)};
    return true;
}

const char *corpse_barred_by(const World *world, const Item *corpse, Living *looter)
{
    if (corpse->owner)
        return looter->player && strcmp(corpse->owner, looter->name) == 0 ? NULL : corpse->owner;
    if (!corpse->remains)
        return NULL;
    Living *owner = living_find(world, corpse->remains->claim.owner);
    bool holds = owner && owner->combat.claim_epoch == corpse->remains->claim.epoch &&
                 world->now < corpse->remains->claim.until;
    return holds && !livings_are_allies(world, owner, looter) ? owner->name : NULL;
}
