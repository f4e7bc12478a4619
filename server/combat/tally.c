#include "tally.h"

#include "fray/combat/daemon.h"
#include "fray/world/party.h"
#include "fray/world/player.h"
#include "fray/world/world.h"

void tally_settle(const World *world, Living *living)
{
    if (living->combat.fight || world->combat->sparring)
        return;
    if (living->player)
        tally_add(&living->player->lifetime, &living->combat.tally);
    if (living->party)
        tally_add(&living->party->tally, &living->combat.tally);
    living->combat.tally = (Tally){0};
}
