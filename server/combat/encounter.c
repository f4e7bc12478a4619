#include "encounter.h"

#include <stdlib.h>

#include "engage.h"
#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "hostility.h"

static bool is_on_the_prowl(const World *world, const Living *living)
{
    return living->def && living->def->aggressive && !living->def->passive &&
           living_is_present(living) && living->room->player_count && !living->combat.fight &&
           living->posture != POSTURE_SLEEPING && !living_is_pet(world, living);
}

static Time truce_end(const Living *a, const Living *b)
{
    return a->combat.truce_until > b->combat.truce_until ? a->combat.truce_until
                                                         : b->combat.truce_until;
}

static void on_prowl(void *context, Timer *timer)
{
    World *world = context;
    Living *monster = CONTAINER_OF(timer, Living, combat.aggression_timer);
    if (!is_on_the_prowl(world, monster))
        return;

    Living *victim = NULL;
    int32_t candidates = 0;
    Time look_again_at = TIME_NEVER;
    LIST_EACH(other, monster->room->livings) {
        if (!other->player || !living_notices(monster, other) ||
            attack_refusal(world, monster, other))
            continue;
        Time fair_game_at = truce_end(monster, other);
        if (fair_game_at > world->now)
            look_again_at = fair_game_at < look_again_at ? fair_game_at : look_again_at;
        else if (dice_die(&world->dice, ++candidates) == 1)
            victim = other;
    }
    if (victim)
        combat_attack(world, monster, victim);
    else if (look_again_at != TIME_NEVER)
        timer_start(&world->timers, timer, look_again_at, on_prowl);
}

OUT_OF_LINE void encounter_alert(World *world, Living *living)
{
    if (!is_on_the_prowl(world, living))
        return;
    const Tuning *tuning = world_tuning(world);
    Timer *timer = &living->combat.aggression_timer;
    if (timer_is_running(timer) && timer->due <= world->now + tuning->aggression.max_ms)
        return;
    world_start_timer(
        world, timer,
        dice_between(&world->dice, tuning->aggression.min_ms, tuning->aggression.max_ms), on_prowl);
}

void combat_alert_room(World *world, Room *room)
{
    LIST_EACH(living, room->livings)
        encounter_alert(world, living);
}

static bool may_resume(const World *world, Living *starter, Living *other)
{
    return !living_is_passive(starter) && !attack_refusal(world, starter, other);
}

static void resume(World *world, Living *starter, Living *other)
{
    if (engage(world, starter, other, WORDING("attack.resumes")) && !starter->combat.target &&
        starter->tactics.auto_attack)
        starter->combat.target = other;
}

static void resume_fights(World *world, Living *living)
{
    feuds_prune(world, living);
    Living **opponents = feuds_list_opponents(world, living);
    ARRAY_EACH(opponent, opponents) {
        Living *other = *opponent;
        const Feud *feud = other->room == living->room ? feud_between(world, living, other) : NULL;
        if (!feud || feud->engaged)
            continue;
        if (may_resume(world, living, other))
            resume(world, living, other);
        else if (may_resume(world, other, living))
            resume(world, other, living);
    }
    arrfree(opponents);
}

void encounter_on_arrival(World *world, Living *living)
{
    if (living->player && living->room) {
        living->combat.truce_until = 0; /* a halt is no safe conduct through other rooms */
        combat_alert_room(world, living->room);
    } else {
        encounter_alert(world, living);
    }
    resume_fights(world, living);
}
