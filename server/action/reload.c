/* Moving a running game over to newly loaded content. */
#include <stdlib.h>

#include "behaviour.h"
#include "fray/action/game.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/combat/travel.h"
#include "fray/world/adoption.h"
#include "fray/world/item.h"
#include "fray/world/player.h"

const Living *game_player_left_classless(const World *world, const Content *next)
{
    ARRAY_EACH(living, world->players)
        if (!catalogue_find(&next->classes, (*living)->player->class_def->id))
            return *living;
    return NULL;
}

static void remove_what_has_no_template(World *world, const Content *next)
{
    ARRAY_EACH(room, world->rooms) {
        if (!(*room)->spawn_points)
            continue;
        bool room_stays = catalogue_find(&next->rooms, (*room)->def->id);
        room_keep_spawn_points(world, *room, room_stays ? &next->monsters : &(Catalogue){0});
    }
    POOL_EACH(Living, living, &world->livings)
        if (living->def && !catalogue_find(&next->monsters, living->def->id))
            combat_retire(world, living);
    POOL_EACH(Item, item, &world->items) {
        if (catalogue_find(&next->items, item->def->id))
            continue;
        if (item->lasting)
            item_unload(world, item);
        else
            item_discard(world, item, item_room(item));
    }
}

static bool may_go_on(World *world, Fight *fight)
{
    if (room_is_orphaned(world, fight->room))
        return false;
    ARRAY_EACH(member, fight->members)
        if (room_is_orphaned(world, (*member)->room))
            return false;
    return !fight->controller->outlasts_reload || fight->controller->outlasts_reload(world, fight);
}

static void halt_stranded_fights(World *world)
{
    Fight **fights = NULL;
    LIST_EACH(fight, world->combat->fights)
        arrput(fights, fight);
    ARRAY_EACH(fight, fights)
        if (!(*fight)->over && !may_go_on(world, *fight))
            combat_halt_fight(world, *fight);
    arrfree(fights);
}

/* Players go to their start rooms, and whatever players have had goes to the world's first. */
static void evacuate(World *world, Room *room)
{
    Room *refuge = room_of_refuge(world);
    while (room->livings) {
        Living *living = room->livings;
        const Player *player = living_master(world, living)->player;
        if (living->player)
            NOTIFY(world, living, WORDING("reload.room_gone"));
        if (player)
            combat_move(world, living, player->start_room, NO_DIRECTION);
        else
            combat_retire(world, living);
    }
    while (room->items)
        item_discard(world, room->items, refuge);
}

void game_adopt(World *world, const Content *next)
{
    remove_what_has_no_template(world, next);
    world_settle(world);

    const Content *old = world->content;
    Room **orphans = world_adopt(world, next);
    old->calls->hand_over(old->script, world);
    halt_stranded_fights(world);
    ARRAY_EACH(room, orphans)
        evacuate(world, *room);
    /* A fight that has ended refers to its room and controller until the step is over. */
    world_settle(world);
    ARRAY_EACH(room, orphans)
        room_destroy(world, *room);
    arrfree(orphans);

    ARRAY_EACH(room, world->rooms)
        if ((*room)->player_count) {
            combat_ask_room(world, *room);
            combat_alert_room(world, *room);
        }
    POOL_EACH(Living, living, &world->livings)
        combat_review_recovery(world, living);
    world_settle(world);
}
