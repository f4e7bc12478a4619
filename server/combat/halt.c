/* halt.c - the ways out of combat that are neither flight nor death. */
#include <stdlib.h>

#include "flight.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/effects.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "ledger.h"

void combat_halt(World *world, Living *living, Living *by)
{
    CombatState *combat = &living->combat;
    if (combat->fight) {
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT | TO_ROOM,
             .wording = WORDING("fight.halted"), .room = living->room, .fight = combat->fight,
             .target = role_of(living));
        if (by && by->player) {
            flight_delay_quit(world, living);
            LIST_EACH(side, combat->feuds)
                if (side->feud->engaged)
                    flight_delay_quit(world, side->opponent);
        }
        fight_leave(world, living);
    }
    /* Or an aggressive monster would undo the halt within seconds. */
    combat->truce_until = world->now + seconds(world_tuning(world)->fight.truce_seconds);
    LIST_EACH(side, combat->feuds)
        ledger_erase(side->opponent, living);
    ARRAY_CLEAR(combat->ledger);
    feuds_forget(world, living);
}

void combat_halt_fight(World *world, Fight *fight)
{
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT | TO_ROOM,
         .wording = WORDING("fight.all_halted"), .room = fight->room, .fight = fight);
    Living **members = NULL;
    ARRAY_EACH(member, fight->members)
        arrput(members, *member);
    fight_end(world, fight);
    ARRAY_EACH(member, members)
        combat_halt(world, *member, NULL);
    arrfree(members);
}

void combat_yield(World *world, Living *loser, const Living *winner, const char *wording)
{
    EMIT(world, .kind = EVENT_YIELD, .audience = TO_FIGHT | TO_ROOM, .wording = wording,
         .room = loser->room, .fight = loser->combat.fight, .actor = role_of(winner),
         .target = role_of(loser));
    loser->combat.deaths++;
    fight_leave(world, loser);
    combat_halt(world, loser, NULL);
    /* Or a wound that bleeds could still kill whoever was spared. */
    for (ptrdiff_t i = arrlen(loser->combat.effects) - 1; i >= 0; i--)
        if (loser->combat.effects[i].def->harmful)
            effect_remove(world, loser, loser->combat.effects[i].def);
}

void combat_forget(World *world, Living *living)
{
    CombatState *combat = &living->combat;
    feuds_forget(world, living);
    ARRAY_CLEAR(combat->ledger);
    ARRAY_CLEAR(combat->cooldowns);
    condition_clear(combat);
    timer_stop(&world->timers, &combat->effect_timer);
    timer_stop(&world->timers, &combat->recovery_timer);
    combat->next_turn_at = combat->may_quit_at = combat->truce_until = 0;
    combat->tally = (Tally){0};
    combat->deaths = 0;
    if (combat->stance_changed)
        combat->known_stance = NULL;
    combat->stance_changed = false;
}

Time combat_quit_delay(const World *world, const Living *living)
{
    if (living->combat.fight)
        return TIME_NEVER;
    return living->combat.may_quit_at > world->now ? living->combat.may_quit_at - world->now : 0;
}

static void on_forgotten(void *world, Timer *timer)
{
    Living *living = CONTAINER_OF(timer, Player, away_timer)->living;
    feuds_forget(world, living);
    player_forget(world, living);
}

void combat_retire(World *world, Living *living)
{
    if (living->removed)
        return;
    if (living->player) {
        fight_watch(living, NULL);
        ARRAY_EACH(id, living->pets) {
            Living *pet = living_find(world, *id);
            fight_leave(world, pet);
            feuds_forget(world, pet);
        }
    }
    fight_leave(world, living);
    if (living->player && world->reactions.retiring)
        world->reactions.retiring(world, living);
    feuds_prune(world, living);
    if (living->player && living->combat.feuds) {
        player_go_away(world, living);
        world_start_timer(world, &living->player->away_timer,
                          seconds(world_tuning(world)->fight.grudge_seconds), on_forgotten);
    } else {
        feuds_forget(world, living);
        living_remove(world, living);
    }
}
