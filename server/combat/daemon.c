#include "fray/combat/daemon.h"

#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "roster.h"

void combat_open(World *world)
{
    world->combat = memory_zeroed(sizeof *world->combat);
    world->combat->next_fight_number = 1;
}

void combat_close(World *world)
{
    CombatDaemon *daemon = world->combat;
    world->sink = NULL;
    while (daemon->fights)
        fight_end(world, daemon->fights);
    while (daemon->ended_fights)
        fight_free(world, daemon->ended_fights);
    POOL_EACH(Living, living, &world->livings)
        feuds_forget(world, living);
    LIST_EACH_SAFE(spare, daemon->spare_feuds)
        free(spare->feud);
    if (daemon->spare_fight)
        fight_discard(daemon->spare_fight);
    arrfree(daemon->initiative);
    arrfree(daemon->group);
    free(daemon);
    world->combat = NULL;
}

const Controller *combat_ask_room(World *world, Room *room)
{
    const Content *content = world->content;
    if (room->def->preferred_controller)
        room->controller = content->calls->preferred_controller(content->script, world, room);
    return room->controller ? room->controller : CONTROLLERS[0];
}

const Controller *combat_controller_for(const Living *living)
{
    if (living->combat.fight)
        return living->combat.fight->controller;
    return living->room && living->room->controller ? living->room->controller : CONTROLLERS[0];
}

Fight *combat_find_fight(const World *world, int64_t number)
{
    LIST_EACH(fight, world->combat->fights)
        if (fight->number == number)
            return fight;
    return NULL;
}
