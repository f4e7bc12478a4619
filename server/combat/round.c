#include "round.h"

#include "flight.h"
#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "roster.h"

/* Two groups take at least this many. */
enum { SMALLEST_SPLIT = 4 };

bool fight_has_no_hostilities(World *world, Fight *fight)
{
    ARRAY_EACH(member, fight->members)
        if ((*member)->combat.foe_count)
            return false;
    return true;
}

bool fight_has_combatants(World *world, Fight *fight)
{
    return arrlen(fight->members) > 0;
}

static void dismiss_idle_members(World *world, Fight *fight)
{
    for (ptrdiff_t i = 0; i < arrlen(fight->members);) {
        if (fight->members[i]->combat.foe_count)
            i++;
        else
            fight_leave(world, fight->members[i]);
    }
}

static void review(World *world, Fight *fight)
{
    dismiss_idle_members(world, fight);
    if (!fight_has_combatants(world, fight))
        fight_end(world, fight);
}

static void on_review(void *world, Timer *timer)
{
    review(world, CONTAINER_OF(timer, Fight, review_timer));
}

void fight_review_soon(World *world, Fight *fight)
{
    fight->may_have_split = true;
    if (!fight->running && !fight->over)
        world_start_timer(world, &fight->review_timer, 0, on_review);
}

static void stand_and_face(Feud *feud)
{
    if (feud->unaware)
        feud->unaware->posture = POSTURE_STANDING;
    feud->unaware = NULL;
}

RARE static void reveal_attacker(World *world, Living *attacker, Living *target)
{
    Feud *feud = feud_between(world, attacker, target);
    if (feud)
        stand_and_face(feud);
}

void fight_note_hostile_act(World *world, Living *attacker, Living *target)
{
    Fight *fight = attacker->combat.fight;
    if (!fight)
        return;
    /* Otherwise a body with no link would beat a training dummy for ever. */
    if (!(attacker->player && attacker->player->link_dead && living_is_passive(target)))
        fight->quiet_rounds = -1; /* the end of this round makes it 0 */
    if (fight->has_surprise)
        reveal_attacker(world, attacker, target);
}

RARE static void end_surprise(Fight *fight)
{
    ARRAY_EACH(member, fight->members)
        LIST_EACH(side, (*member)->combat.feuds)
            stand_and_face(side->feud);
    fight->has_surprise = false;
}

static void begin_round(World *world, Fight *fight)
{
    fight->in_round = true;
    fight->round++;
    world->combat->rounds++;
    EMIT(world, .kind = EVENT_ROUND, .audience = TO_FIGHT, .room = fight->room, .fight = fight,
         .amount = fight->round);
}

static void summarise_for_crowd(World *world, Fight *fight)
{
    if (fight_is_crowd(world, fight))
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .wording = WORDING("fight.crowd"),
             .fight = fight, .amount = fight->round_hits, .total = fight->round_damage);
    fight->round_hits = fight->round_damage = 0;
}

static bool has_gone_quiet(World *world, Fight *fight)
{
    if (++fight->quiet_rounds < world_tuning(world)->fight.quiet_rounds)
        return false;
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .wording = WORDING("fight.peters_out"),
         .fight = fight);
    return true;
}

static bool ends_by_usual_rule(const Fight *fight)
{
    return fight->controller->evaluate_end == fight_has_no_hostilities;
}

/* By the usual rule, only a round in which some hostility has ended can be the last. */
static bool is_over(World *world, Fight *fight)
{
    if (ends_by_usual_rule(fight))
        return fight->may_have_split && fight_has_no_hostilities(world, fight);
    return fight->controller->evaluate_end(world, fight) || !fight_has_combatants(world, fight);
}

static void end_round(World *world, Fight *fight)
{
    fight->in_round = false;
    if (world->sink)
        summarise_for_crowd(world, fight);
    if (fight->has_surprise)
        end_surprise(fight);
    if (fight->has_runners)
        flight_end_round(world, fight);
    if (fight->may_have_split)
        dismiss_idle_members(world, fight);
    if (fight->over)
        return;
    if (is_over(world, fight) || has_gone_quiet(world, fight)) {
        fight_end(world, fight);
        return;
    }
    TELL_SCRIPTS(world, HOOK_ROUND, .room = fight->room, .fight = fight);
    fight_schedule_round(world, fight, world->now + world->round_ms);
    if (fight->may_have_split) {
        /* A script's evaluate_end may have left more of them idle. */
        if (!ends_by_usual_rule(fight))
            review(world, fight);
        fight->may_have_split = false;
        if (arrlen(fight->members) >= SMALLEST_SPLIT)
            fight_split(world, fight);
    }
}

/* Or a player could get their breath back just by thinking. */
RARE static void make_up_for_waiting(const World *world, const Fight *fight)
{
    ARRAY_EACH(member, fight->members) {
        CombatState *combat = &(*member)->combat;
        Time since =
            combat->joined_at > fight->waiting_since ? combat->joined_at : fight->waiting_since;
        (*member)->fatigue.as_of += world->now - since;
        ARRAY_EACH(cooldown, combat->cooldowns)
            cooldown->until += world->now - since;
    }
}

ALL_INLINE static void on_round(void *context, Timer *timer)
{
    World *world = context;
    Fight *fight = CONTAINER_OF(timer, Fight, round_timer);
    if (fight->in_round)
        make_up_for_waiting(world, fight);
    else
        begin_round(world, fight);

    fight->running = true;
    Time resume_at = fight->controller->next_round(world, fight);
    if (!fight->over && resume_at == ROUND_DONE) {
        end_round(world, fight);
    } else if (!fight->over) {
        fight->waiting_since = world->now;
        fight_schedule_round(world, fight, resume_at > world->now ? resume_at : world->now + 1);
        review(world, fight);
    }
    fight->running = false;
}

void fight_schedule_round(World *world, Fight *fight, Time due)
{
    timer_start(&world->timers, &fight->round_timer, due, on_round);
}

void fight_wake(World *world, Fight *fight)
{
    if (fight->in_round && !fight->over)
        fight_schedule_round(world, fight, world->now);
}

bool fight_is_crowd(const World *world, const Fight *fight)
{
    return arrlen(fight->members) > world_tuning(world)->fight.crowd;
}
