#include "fray/action/pets.h"

#include "acting.h"
#include "behaviour.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"
#include "fray/world/item.h"
#include "fray/world/party.h"

const char *const PET_ORDER_NAMES[] = {"follow", "stay", "attack", "return", NULL};

Living *pet_create(World *world, Living *owner, const MonsterDef *def)
{
    Living *pet = monster_create(world, def);
    while (pet->items)
        item_destroy(world, pet->items);
    pet->gold = 0;
    pet->posture = POSTURE_STANDING;
    pet_set_owner(world, pet, owner->id);
    if (owner->room)
        combat_enter(world, pet, owner->room, NULL);
    return pet;
}

/* A pet that is fighting next door has to flee like anyone else. */
static void catch_up(World *world, Living *pet, Room *room)
{
    Direction way = room_way_to(pet->room, room);
    if (pet->combat.fight && way != NO_DIRECTION)
        combat_flee(world, pet, way);
    else
        combat_move(world, pet, room, way);
}

static bool is_left_behind(const Living *pet, const Living *owner)
{
    return pet->room != owner->room && !pet->stays;
}

/* One that has run for its life waits until the fight is over. */
static bool hangs_back(const Living *pet, const Living *owner)
{
    return owner->combat.fight && pet->hp < pet->tactics.wimpy;
}

static void attend(void *context, Timer *timer)
{
    World *world = context;
    Living *pet = CONTAINER_OF(timer, Living, roam_timer);
    const Living *owner = living_find(world, pet->owner);
    if (!owner || !living_is_present(owner) || !living_is_present(pet))
        return;
    if (is_left_behind(pet, owner) && !hangs_back(pet, owner))
        catch_up(world, pet, owner->room);
    if (!living_is_present(pet))
        return;
    Living *foe = foe_to_assist_against(owner, pet->room);
    if (foe && !pet->combat.fight && !living_is_passive(pet) && !hangs_back(pet, owner))
        combat_attack(world, pet, foe);
    if (owner->combat.fight || is_left_behind(pet, owner))
        world_start_timer(world, timer, world->round_ms, attend);
}

void pets_attend(World *world, Living *owner)
{
    ARRAY_EACH(id, owner->pets) {
        Living *pet = living_find(world, *id);
        if (pet)
            world_start_timer(world, &pet->roam_timer, 0, attend);
    }
}

static bool is_own_pet(World *world, Living *actor, const Living *pet)
{
    return SAME_ID(pet->owner, actor->id) ||
           REFUSE(world, actor, WORDING("pet.not_yours"), .target = role_of(pet));
}

/* Whatever the owner's load, so that nothing is lost. */
static void return_gear(World *world, Living *pet, Living *owner)
{
    while (pet->items) {
        CONFIDE(world, pet, owner, WORDING("give.done"), .item = pet->items->name);
        item_give(world, pet->items, owner);
    }
}

static bool send_to_attack(World *world, Living *actor, Living *pet, Living *target)
{
    if (!is_at_hand(world, actor, target) || !combat_may_attack(world, actor, target))
        return false;
    reveal(world, actor);
    ANNOUNCE(world, actor, WORDING("pet.set_on"), .target = role_of(target), .text = pet->name);
    return combat_attack(world, pet, target);
}

static bool call_in_gear(World *world, Living *actor, Living *pet)
{
    if (!may_act_at_leisure(world, actor))
        return false;
    if (!pet->items)
        return REFUSE(world, actor, WORDING("pet.has_nothing"), .target = role_of(pet));
    if (pet->combat.fight)
        return REFUSE(world, actor, WORDING("pet.fighting"), .target = role_of(pet));
    return_gear(world, pet, actor);
    return true;
}

bool action_order_pet(World *world, Living *actor, Living *pet, PetOrder order, Living *target)
{
    if (!may_act(world, actor) || !is_own_pet(world, actor, pet))
        return false;
    if (pet->room != actor->room)
        return REFUSE(world, actor, WORDING("pet.elsewhere"), .target = role_of(pet),
                      .text = pet->room->def->title);
    if (order == PET_ATTACK)
        return send_to_attack(world, actor, pet, target);
    if (order == PET_RETURN_GEAR)
        return call_in_gear(world, actor, pet);
    pet->stays = order == PET_STAY;
    NOTIFY(world, actor, order == PET_FOLLOW ? WORDING("pet.follows") : WORDING("pet.stays"),
           .target = role_of(pet));
    return true;
}

bool action_dismiss_pet(World *world, Living *actor, Living *pet)
{
    if (!may_act_at_leisure(world, actor) || !is_own_pet(world, actor, pet))
        return false;
    if (pet->combat.fight)
        return REFUSE(world, actor, WORDING("pet.fighting"), .target = role_of(pet));
    return_gear(world, pet, actor);
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ACTOR | TO_ROOM, .room = pet->room,
         .wording = WORDING("pet.dismissed"), .actor = role_of(actor), .target = role_of(pet));
    pet_set_owner(world, pet, (LivingId){0});
    combat_retire(world, pet);
    return true;
}
