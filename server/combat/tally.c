#include "tally.h"

#include "fray/combat/daemon.h"
#include "fray/world/party.h"
#include "fray/world/player.h"
#include "fray/world/world.h"

static void add(Tally *sum, const Tally *part)
{
    sum->exp += part->exp;
    sum->damage_given += part->damage_given;
    sum->damage_taken += part->damage_taken;
    sum->kills += part->kills;
    sum->fighting_ms += part->fighting_ms;
}

void tally_settle(const World *world, Living *living)
{
    if (living->combat.fight || world->combat->sparring)
        return;
    if (living->player)
        add(&living->player->lifetime, &living->combat.tally);
    if (living->party)
        add(&living->party->tally, &living->combat.tally);
    living->combat.tally = (Tally){0};
}
