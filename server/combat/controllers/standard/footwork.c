#include "footwork.h"

#include <stdio.h>

#include "fray/combat/fight.h"
#include "fray/combat/queue.h"
#include "steps.h"

/* The wording of what keeps the living from this step, or NULL. */
static const char *step_obstacle(const World *world, const Living *living, const Feud *feud,
                                 Step step)
{
    const Footing *footing = &living->combat.footing;
    if (step == STEP_CLOSER && feud->distance == REACH_MELEE)
        return WORDING("step.closest");
    if (step == STEP_BACK && feud->distance == REACH_RANGED)
        return WORDING("step.furthest");
    if (step == STEP_BACK && footing->steps_back >= standard_rules(world)->reach.room_depth)
        return WORDING("step.cornered");
    return condition_of(living).lame ? WORDING("step.lame") : NULL;
}

static bool is_on_guard(const Living *living, const Feud *feud)
{
    return feud->unaware != living && living->posture != POSTURE_SLEEPING &&
           !living_is_passive(living) && !condition_of(living).stunned;
}

/* A failed threat roll gives the foe one swing, from whichever end of the step suits it. */
static void risk_threat(World *world, Living *mover, Living *foe, const Feud *feud, Step step)
{
    if (!is_on_guard(foe, feud))
        return;
    const StandardTuning *rules = standard_rules(world);
    Reach weapon = preferred_reach(foe);
    const int32_t *threat =
        step == STEP_CLOSER ? rules->reach.threat_closing : rules->reach.threat_backing;
    if (!dice_chance(&mover->combat.fight->dice, threat[weapon]))
        return;
    Reach before = (Reach)((int)feud->distance - step);
    Position position = {
        .distance = before == weapon || feud->distance == REACH_RANGED ? before : feud->distance};
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .fight = mover->combat.fight,
         .wording = WORDING("step.free_attack"), .actor = role_of(foe), .target = role_of(mover));
    blow_free_attack(world, foe, mover, &position);
}

OUT_OF_LINE ALL_INLINE static void take_step(World *world, Living *living, Living *foe, Feud *feud,
                                             Step step)
{
    Footing *footing = &living->combat.footing;
    footing->steps_back = max32(0, footing->steps_back + step);
    footing->stepped_at = world->now;
    feud->distance = (Reach)((int)feud->distance + step);
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .fight = living->combat.fight,
         .wording = step == STEP_CLOSER ? WORDING("step.closer") : WORDING("step.back"),
         .actor = role_of(living), .target = role_of(foe), .detail = REACH_NAMES[feud->distance]);
    if (step == STEP_CLOSER && feud->unaware != foe)
        fight_note_hostile_act(world, living, foe);
    risk_threat(world, living, foe, feud, step);
}

bool step_if_wanted(World *world, Living *living, Living *foe, Feud *feud)
{
    const Footing *footing = &living->combat.footing;
    Reach wanted = preferred_reach(living);
    if (wanted == feud->distance || !living->tactics.auto_move || footing->stepped_at == world->now)
        return true;
    Step step = wanted < feud->distance ? STEP_CLOSER : STEP_BACK;
    if (step_obstacle(world, living, feud, step))
        return true;
    take_step(world, living, foe, feud, step);
    return still_fighting(living, foe);
}

void attack_from_here(World *world, Living *living, Living *foe, Feud *feud)
{
    if (!blow_attack_across(world, living, foe, feud, &(Position){.distance = feud->distance}))
        NOTIFY(world, living, WORDING("step.out_of_reach"), .target = role_of(foe));
}

static bool perform_step(World *world, Living *living, const Order *order)
{
    Step step = (Step)order->argument;
    Living *foe = living_find(world, order->target);
    if (living->combat.fight->controller != &STANDARD_CONTROLLER || !foe ||
        !are_foes(world, living, foe))
        return REFUSE(world, living, WORDING("step.no_foe"));
    if (living->room != foe->room) {
        if (step == STEP_BACK)
            return REFUSE(world, living, WORDING("step.furthest"), .target = role_of(foe));
        return charge(world, living, foe) ||
               REFUSE(world, living, WORDING("step.no_way"), .target = role_of(foe));
    }
    Feud *feud = feud_between(world, living, foe);
    const char *obstacle = step_obstacle(world, living, feud, step);
    if (obstacle)
        return REFUSE(world, living, obstacle, .target = role_of(foe));
    take_step(world, living, foe, feud, step);
    if (still_fighting(living, foe))
        attack_from_here(world, living, foe, feud);
    return true;
}

/* With auto-attack off there may be no target, but there is someone to step away from. */
static Living *nearest_concern(const Living *living)
{
    if (living->combat.target)
        return living->combat.target;
    LIST_EACH(side, living->combat.feuds) {
        if (side->feud->engaged)
            return side->opponent;
    }
    return NULL;
}

bool standard_order_step(World *world, Living *living, Step step)
{
    Living *foe = nearest_concern(living);
    if (!foe)
        return REFUSE(world, living, WORDING("step.no_foe"));
    if (living->combat.fight->controller != &STANDARD_CONTROLLER)
        return REFUSE(world, living, WORDING("step.other_rules"));
    Order order = {.perform = perform_step, .target = foe->id, .argument = step};
    snprintf(order.name, sizeof order.name, "%s", step == STEP_CLOSER ? "advance" : "retreat");
    return queue_add(world, living, &order);
}
