#include "fray/world/living.h"

#include <stdlib.h>
#include <string.h>

#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/world/item.h"
#include "fray/world/party.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "lifetime.h"

/* What a hider's stealth must beat, before the observer's WIS modifier. */
enum { PASSIVE_PERCEPTION = 10 };

void living_reset(Living *living)
{
    *living = (Living){.id = living->id,
                       .combat = living->combat,
                       .hp = 1,
                       .max_hp = 1,
                       .level = 1,
                       .size = SIZE_MEDIUM,
                       .tactics = {.auto_attack = true, .auto_move = true}};
}

Living *living_create(World *world)
{
    Living *living = memory_zeroed(sizeof *living);
    living->id.handle = pool_add(&world->livings, living);
    living_reset(living);
    return living;
}

void monster_take_numbers(Living *monster)
{
    const MonsterDef *def = monster->def;
    monster->max_hp = def->hp;
    monster->level = def->level;
    monster->size = def->size;
    monster->tactics.wimpy = def->wimpy;
    memcpy(monster->stats, def->stats, sizeof monster->stats);
    memcpy(monster->skills, def->skills, sizeof monster->skills);
}

Living *monster_create(World *world, const MonsterDef *def)
{
    world->no_hooks &= !has_any_hook(def->hooks);
    Living *monster = living_create(world);
    monster->def = def;
    monster->name = def->name;
    monster->hp = def->hp;
    monster->gold = def->gold;
    monster->posture = def->asleep ? POSTURE_SLEEPING : POSTURE_STANDING;
    monster_take_numbers(monster);
    living_outfit(world, monster, def->carries);
    /* An attack that its file states is the one it makes. */
    if (def->damage_stated) {
        LIST_EACH(item, monster->items)
            if (item->def->weapon)
                item_equip(world, item, SLOT_NONE);
    }
    return monster;
}

OUT_OF_LINE void living_free(Living *living)
{
    CombatState *combat = &living->combat;
    arrfree(combat->ledger);
    arrfree(combat->queue);
    arrfree(combat->cooldowns);
    arrfree(combat->effects);
    free(combat->last_given);
    free(combat->last_taken);
    free(combat->stance);
    arrfree(living->pets);
    if (living->player)
        player_free(living->player);
    free(living);
}

Living *living_find(const World *world, LivingId id)
{
    Living *living = pool_find(&world->livings, id.handle);
    return living && !living->removed ? living : NULL;
}

void living_place(World *world, Living *living, Room *room)
{
    Room *from = living->room;
    int32_t players = living->player != NULL;
    if (from) {
        DL_DELETE(from->livings, living);
        from->player_count -= players;
    }
    living->room = room;
    if (room) {
        DL_APPEND(room->livings, living);
        room->player_count += players;
    }
    if (players && room && !from)
        player_register(world, living);
    if (players && from && !room)
        player_unregister(world, living);
}

static void unload_items(World *world, Living *living)
{
    while (living->items)
        item_unload(world, living->items);
}

/* A player's pets are stored with it and leave with it. A monster's go free. */
static void part_with_pets(World *world, Living *owner)
{
    while (arrlen(owner->pets)) {
        Living *pet = living_find(world, arrpop(owner->pets));
        pet->owner = (LivingId){0};
        if (owner->player) {
            unload_items(world, pet);
            living_remove(world, pet);
        }
    }
    arrfree(owner->pets);
}

static void vacate_spawn_point(World *world, Living *living)
{
    SpawnPoint *point = living->spawn_point;
    living->spawn_point = NULL;
    point->monster = NULL;
    if (point->def->respawn_seconds && point->on_respawn)
        world_start_timer(world, &point->respawn, seconds(point->def->respawn_seconds),
                          point->on_respawn);
}

void living_withdraw(World *world, Living *living)
{
    part_with_pets(world, living);
    pet_set_owner(world, living, (LivingId){0});
    party_remove(world, living);
    if (living->player)
        unload_items(world, living);
    while (living->items)
        item_discard(world, living->items, living->room);
    if (living->spawn_point)
        vacate_spawn_point(world, living);

    timer_stop(&world->timers, &living->roam_timer);
    timer_stop(&world->timers, &living->combat.effect_timer);
    timer_stop(&world->timers, &living->combat.recovery_timer);
    timer_stop(&world->timers, &living->combat.aggression_timer);
    condition_clear(&living->combat);
    living_place(world, living, NULL);
    living->client = NULL;
    living->removed = true;
}

void living_release(World *world, Living *living)
{
    pool_remove(&world->livings, living->id.handle);
    arrput(world->removed_livings, living);
}

void living_remove(World *world, Living *living)
{
    if (living->removed)
        return;
    living_withdraw(world, living);
    living_release(world, living);
}

static Slot free_slot_for(const Living *living, const Item *item)
{
    Item *const *worn = living->equipment;
    Slot slot = item->def->slot;
    if (slot == SLOT_MAIN_HAND && worn[SLOT_MAIN_HAND] && !item_is_two_handed(item))
        slot = SLOT_OFF_HAND;
    bool needs_a_third_hand = (slot == SLOT_OFF_HAND && item_is_two_handed(worn[SLOT_MAIN_HAND])) ||
                              (item_is_two_handed(item) && worn[SLOT_OFF_HAND]);
    return worn[slot] || needs_a_third_hand ? SLOT_NONE : slot;
}

void living_outfit(World *world, Living *living, const ItemPlacement *gear)
{
    ARRAY_EACH(placement, gear) {
        Item *item = item_create_placed(world, placement);
        item_give(world, item, living);
        item_equip(world, item, free_slot_for(living, item));
    }
}

void living_touch(World *world, Living *living)
{
    if (!world->changes.tracked)
        return;
    Living *master = living_master(world, living);
    if (master->player && !master->player->changed) {
        master->player->changed = true;
        arrput(world->changes.players, master->id);
    }
}

void living_touch_urgently(World *world, Living *living)
{
    if (!world->changes.tracked)
        return;
    Living *master = living_master(world, living);
    if (!master->player || master->player->urgent)
        return;
    living_touch(world, master);
    world->changes.urgent = master->player->urgent = true;
    arrput(world->changes.urgent_players, master->id);
}

int32_t living_add_gold(World *world, Living *living, int32_t change)
{
    change = clamp32(change, -living->gold, MAX_GOLD - living->gold);
    living->gold += change;
    if (change)
        living_touch_urgently(world, living);
    return change;
}

Living *living_master(const World *world, Living *living)
{
    Living *owner = living->owner.handle.generation ? living_find(world, living->owner) : NULL;
    return owner ? owner : living;
}

bool living_is_pet(const World *world, const Living *living)
{
    return living_find(world, living->owner) != NULL;
}

Item *living_weapon_in(const Living *living, Slot hand)
{
    Item *item = living->equipment[hand];
    return item && item->def->weapon ? item : NULL;
}

const WeaponDef *living_natural_weapon(const Living *living)
{
    return living->player ? &living->player->class_def->natural_weapon
                          : &living->def->natural_weapon;
}

bool living_notices(const Living *observer, const Living *other)
{
    if (!other->stealth || observer == other || (other->party && other->party == observer->party))
        return true;
    return other->stealth <= PASSIVE_PERCEPTION + living_modifier(observer, STAT_WIS);
}

bool living_answers_to(const Living *living, const char *typed)
{
    return text_matches_keywords(typed, living->def ? living->def->keywords : living->name);
}
