#include "fray/action/posture.h"

#include "acting.h"
#include "fray/base/numbers.h"
#include "fray/combat/health.h"
#include "fray/combat/travel.h"
#include "fray/world/player.h"

static const char *const CHANGES[POSTURE_COUNT][POSTURE_COUNT] = {
    [POSTURE_STANDING] = {[POSTURE_RESTING] = WORDING("posture.rest"),
                          [POSTURE_SLEEPING] = WORDING("posture.sleep")},
    [POSTURE_RESTING] = {[POSTURE_STANDING] = WORDING("posture.stand"),
                         [POSTURE_SLEEPING] = WORDING("posture.sleep")},
    [POSTURE_SLEEPING] = {[POSTURE_STANDING] = WORDING("posture.wake_and_stand"),
                          [POSTURE_RESTING] = WORDING("posture.wake_and_rest")},
};

bool action_take_posture(World *world, Living *actor, Posture posture)
{
    if (!living_is_present(actor))
        return false;
    const char *change = CHANGES[actor->posture][posture];
    if (!change)
        return REFUSE(world, actor, WORDING("posture.already"), .detail = POSTURE_NAMES[posture]);
    if (posture != POSTURE_STANDING && actor->combat.fight)
        return REFUSE(world, actor, WORDING("act.fighting"));
    reveal(world, actor);
    actor->posture = posture;
    living_touch(world, actor);
    combat_review_recovery(world, actor);
    ANNOUNCE(world, actor, change);
    return true;
}

bool action_wake(World *world, Living *actor, Living *sleeper)
{
    if (sleeper != actor && !(may_act(world, actor) && is_at_hand(world, actor, sleeper)))
        return false;
    if (sleeper->posture != POSTURE_SLEEPING)
        return REFUSE(world, actor, WORDING("wake.already"), .target = role_of(sleeper));
    if (sleeper != actor) {
        reveal(world, actor);
        CONFIDE(world, actor, sleeper, WORDING("wake.other"));
    }
    action_take_posture(world, sleeper, POSTURE_STANDING);
    if (sleeper->def && sleeper->def->aggressive)
        combat_alert_room(world, sleeper->room);
    return true;
}

static int32_t hiding_roll(World *world, Living *actor)
{
    if (actor->last_hiding.until <= world->now) {
        actor->last_hiding.roll = dice_die(&world->dice, 20);
        actor->last_hiding.until =
            world->now + seconds(world_tuning(world)->hide.same_roll_seconds);
    }
    return actor->last_hiding.roll;
}

bool action_hide(World *world, Living *actor)
{
    if (!may_act_at_leisure(world, actor))
        return false;
    if (actor->stealth)
        return REFUSE(world, actor, WORDING("hide.already"));
    int32_t knack = actor->player ? actor->player->class_def->stealth : 0;
    actor->stealth = max32(1, hiding_roll(world, actor) + living_modifier(actor, STAT_DEX) + knack);
    NOTIFY(world, actor, WORDING("hide.done"));
    return true;
}
