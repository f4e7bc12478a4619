#include "roster.h"

#include <stdlib.h>

#include "encounter.h"
#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/combat/queue.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "ledger.h"
#include "tally.h"

static Fight *blank_fight(CombatDaemon *daemon)
{
    Fight *fight = daemon->spare_fight;
    if (!fight)
        return memory_zeroed(sizeof *fight);
    daemon->spare_fight = NULL;
    ARRAY_CLEAR(fight->order);
    *fight = (Fight){.members = fight->members, .watchers = fight->watchers, .order = fight->order};
    return fight;
}

void fight_discard(Fight *fight)
{
    arrfree(fight->members);
    arrfree(fight->watchers);
    arrfree(fight->order);
    free(fight);
}

Fight *fight_create(World *world, const Controller *controller, Room *room, Dice *seed)
{
    CombatDaemon *daemon = world->combat;
    Fight *fight = blank_fight(daemon);
    fight->number = daemon->next_fight_number++;
    fight->controller = controller;
    fight->room = room;
    fight->dice = dice_fork(seed);
    fight->started_at = world->now;
    DL_APPEND(daemon->fights, fight);
    daemon->fight_count++;
    return fight;
}

void fight_mark_begun(World *world, Fight *fight)
{
    fight->has_begun = true;
    TELL_SCRIPTS(world, HOOK_FIGHT_START, .room = fight->room, .fight = fight);
}

void fight_free(World *world, Fight *fight)
{
    timer_stop(&world->timers, &fight->round_timer);
    timer_stop(&world->timers, &fight->review_timer);
    if (fight->controller->release)
        fight->controller->release(world, fight);
    if (fight->known_to_scripts)
        world->content->calls->forget_fight(world->content->script, fight);
    DL_DELETE(world->combat->ended_fights, fight);
    if (world->combat->sparring && !world->combat->spare_fight)
        world->combat->spare_fight = fight;
    else
        fight_discard(fight);
}

static void on_closed(void *world, Timer *timer)
{
    fight_free(world, CONTAINER_OF(timer, Fight, review_timer));
}

void fight_close(World *world, Fight *fight)
{
    CombatDaemon *daemon = world->combat;
    fight->over = true;
    if (fight->has_begun)
        TELL_SCRIPTS(world, HOOK_FIGHT_END, .room = fight->room, .fight = fight);
    while (arrlen(fight->watchers))
        fight_watch(fight->watchers[0], NULL);
    DL_DELETE(daemon->fights, fight);
    DL_APPEND(daemon->ended_fights, fight);
    daemon->fight_count--;
    timer_stop(&world->timers, &fight->round_timer);
    world_start_timer(world, &fight->review_timer, 0, on_closed);
}

void fight_admit(World *world, Fight *fight, Living *living)
{
    feuds_prune(world, living);
    ledger_prune(world, living);
    if (living->player)
        fight_watch(living, NULL);
    living->combat.fight = fight;
    living->combat.joined_at = world->now;
    arrput(fight->members, living);
    timer_stop(&world->timers, &living->combat.recovery_timer);
    TELL_SCRIPTS(world, HOOK_JOIN, .room = fight->room, .fight = fight, .living = living);
    if (world->reactions.joined_fight)
        world->reactions.joined_fight(world, living);
    if (fight->controller->join)
        fight->controller->join(world, fight, living);
}

static void report_leaving(World *world, const Fight *fight, const Living *living)
{
    EMIT(world, .kind = EVENT_FIGHT_LEAVE, .audience = TO_ACTOR | TO_FIGHT, .fight = fight,
         .actor = role_of(living));
    if (fight->round > 0)
        EMIT(world, .kind = EVENT_TALLY, .audience = TO_ACTOR, .wording = WORDING("fight.summary"),
             .fight = fight, .actor = role_of(living), .tally = &living->combat.tally,
             .amount = fight->round);
}

OUT_OF_LINE ALL_INLINE void fight_leave(World *world, Living *living)
{
    CombatState *combat = &living->combat;
    Fight *fight = combat->fight;
    if (!fight)
        return;
    LIST_EACH(side, combat->feuds)
        if (side->feud->engaged)
            feud_disengage(world, side->feud);
    queue_clear(world, living);
    ARRAY_REMOVE(fight->members, living);
    combat->fight = NULL;
    combat->loses_turn = combat->flight.wanted = combat->flight.tried = false;
    combat->tally.fighting_ms += world->now - combat->joined_at;
    report_leaving(world, fight, living);
    TELL_SCRIPTS(world, HOOK_LEAVE, .room = fight->room, .fight = fight, .living = living);
    if (!world->combat->sparring) {
        if (living->player)
            living->player->last_fight = combat->tally;
        tally_settle(world, living);
        living_touch(world, living);
        combat_review_recovery(world, living);
        encounter_alert(world, living);
    }
    if (fight->controller->leave)
        fight->controller->leave(world, fight, living);
}

OUT_OF_LINE ALL_INLINE void fight_end(World *world, Fight *fight)
{
    if (fight->over)
        return;
    fight->over = true;
    while (arrlen(fight->members))
        fight_leave(world, fight->members[0]);
    EMIT(world, .kind = EVENT_FIGHT_END, .audience = TO_FIGHT, .wording = WORDING("fight.over"),
         .room = fight->room, .fight = fight, .amount = fight->round);
    fight_close(world, fight);
}

void fight_watch(Living *watcher, Fight *fight)
{
    Player *player = watcher->player;
    if (player->watching)
        ARRAY_REMOVE(player->watching->watchers, watcher);
    player->watching = fight;
    if (fight)
        arrput(fight->watchers, watcher);
}

Dice *dice_of(World *world, const Living *living)
{
    return living->combat.fight ? &living->combat.fight->dice : &world->dice;
}
