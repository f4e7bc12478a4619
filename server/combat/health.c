#include "fray/combat/health.h"

#include "death.h"
#include "flight.h"
#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/daemon.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "ledger.h"
#include "tally.h"

static void credit(World *world, Living *attacker, Living *target, Feud *feud, int32_t removed)
{
    ledger_credit(world, target, attacker, removed);
    if (feud)
        feud_add_threat(world, feud, attacker, removed);
    Living *master = living_master(world, attacker);
    master->combat.tally.damage_given += removed;
    tally_settle(world, master);
}

static void report_damage(World *world, Living *target, const Damage *damage, int32_t removed)
{
    Fight *fight = target->combat.fight;
    if (fight) {
        fight->round_hits++;
        fight->round_damage += removed;
    }
    const char *plain = damage->attacker ? WORDING("damage.dealt") : WORDING("damage.suffered");
    bool attacker_can_see =
        damage->attacker && (!damage->lingering || damage->attacker->room == target->room);
    EMIT(world, .kind = EVENT_DAMAGE,
         .audience = TO_TARGET | TO_FIGHT | (attacker_can_see ? TO_ACTOR : 0),
         .wording = damage->wording ? damage->wording : plain, .fight = fight,
         .actor = role_of(damage->attacker), .target = role_of(target), .item = damage->item,
         .verb = damage->verb, .detail = damage->detail, .amount = removed, .total = damage->roll);
}

int32_t combat_damage(World *world, Living *target, const Damage *damage)
{
    if (!living_is_present(target))
        return 0;
    Living *enemy = damage->attacker == target ? NULL : damage->attacker;
    Feud *feud = damage->feud;
    if (enemy && !feud)
        feud = feud_between(world, enemy, target);
    if (enemy && !damage->feud && !damage->lingering) {
        if (!feud || !feud->engaged) {
            if (!combat_engage(world, enemy, target))
                return 0;
            feud = feud_between(world, enemy, target);
        }
        fight_note_hostile_act(world, enemy, target);
    }

    int32_t removed = clamp32(damage->amount, 0, target->hp);
    target->hp -= removed;
    target->posture = POSTURE_STANDING;
    target->combat.tally.damage_taken += removed;
    tally_settle(world, target);
    living_touch(world, target);
    if (enemy)
        credit(world, enemy, target, feud, removed);
    if (world->sink)
        report_damage(world, target, damage, removed);

    if (target->hp == 0)
        combat_defeat(world, target, enemy);
    else if (!target->combat.fight)
        combat_review_recovery(world, target);
    else if (enemy && removed)
        flight_check_wimpy(world, target);
    return removed;
}

static int32_t restore(World *world, Living *living, int32_t amount)
{
    int32_t restored = clamp32(amount, 0, max32(0, living->max_hp - living->hp));
    if (restored) {
        ledger_heal(living, restored);
        living->hp += restored;
        living_touch(world, living);
    }
    return restored;
}

int32_t combat_heal(World *world, Living *target, Living *healer, int32_t amount,
                    const char *wording)
{
    if (!living_is_present(target) || (healer && !combat_aid(world, healer, target)))
        return 0;
    int32_t restored = restore(world, target, amount);
    EMIT(world, .kind = EVENT_HEALING,
         .audience = TO_ACTOR | TO_TARGET |
                     (target->combat.fight ? TO_FIGHT
                      : wording            ? TO_ROOM
                                           : 0),
         .wording = wording, .room = target->room, .fight = target->combat.fight,
         .actor = role_of(healer), .target = role_of(target), .amount = restored);
    return restored;
}

void combat_set_hp(World *world, Living *living, int32_t hp)
{
    hp = clamp32(hp, 1, living->max_hp);
    restore(world, living, hp - living->hp);
    living->hp = hp;
    living_touch(world, living);
    combat_review_recovery(world, living);
}

static int32_t recovery_percent(const Tuning *tuning, Posture posture)
{
    const int32_t percents[POSTURE_COUNT] = {
        [POSTURE_STANDING] = tuning->recovery.percent,
        [POSTURE_RESTING] = tuning->recovery.resting_percent,
        [POSTURE_SLEEPING] = tuning->recovery.sleeping_percent,
    };
    return percents[posture];
}

static void on_recovery(void *context, Timer *timer)
{
    World *world = context;
    Living *living = CONTAINER_OF(timer, Living, combat.recovery_timer);
    int32_t percent = recovery_percent(world_tuning(world), living->posture);
    const Controller *controller = combat_controller_for(living);
    if (living->posture == POSTURE_RESTING && controller->rest)
        controller->rest(world, living);
    else
        combat_heal(world, living, NULL, max32(percent > 0, percent_of(living->max_hp, percent)),
                    NULL);
    if (living->hp >= living->max_hp && living->posture != POSTURE_STANDING)
        NOTIFY(world, living, WORDING("recovery.complete"));
    combat_review_recovery(world, living);
}

OUT_OF_LINE void combat_review_recovery(World *world, Living *living)
{
    const Tuning *tuning = world_tuning(world);
    Timer *timer = &living->combat.recovery_timer;
    if (living->hp >= living->max_hp || living->combat.fight || !living_is_present(living) ||
        !recovery_percent(tuning, living->posture)) {
        timer_stop(&world->timers, timer);
        return;
    }
    /* A running timer only ever comes nearer, so changing posture neither gains nor loses a tick.
     */
    Time delay =
        living->posture == POSTURE_STANDING ? seconds(tuning->recovery.seconds) : world->round_ms;
    if (!timer_is_running(timer) || timer->due > world->now + delay)
        world_start_timer(world, timer, delay, on_recovery);
}
