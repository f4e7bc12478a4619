#include "fray/action/game.h"

#include "behaviour.h"
#include "fray/action/party.h"
#include "fray/combat/daemon.h"

static void notice_arrival(World *world, Living *living, Room *from)
{
    pets_attend(world, living);
    roaming_notice_arrival(world, living);
    if (living->player)
        room_schedule_reset(world, living->room);
}

static void notice_new_fighter(World *world, Living *living)
{
    pets_attend(world, living);
    party_rally(world, living);
}

static void notice_retirement(World *world, Living *player)
{
    if (player->party)
        action_party_leave(world, player);
}

World *game_create(const Content *content, uint64_t seed, Time round_ms)
{
    World *world = world_create(content, seed, round_ms);
    combat_open(world);
    world->reactions = (Reactions){.arrived = notice_arrival,
                                   .joined_fight = notice_new_fighter,
                                   .retiring = notice_retirement};
    return world;
}

void game_destroy(World *world)
{
    combat_close(world);
    world_destroy(world);
}
