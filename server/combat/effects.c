#include "fray/combat/effects.h"

#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/fight.h"
#include "fray/combat/health.h"
#include "fray/world/world.h"
#include "stun.h"

static Effect *find(const Living *living, const EffectDef *def)
{
    ARRAY_EACH(effect, living->combat.effects)
        if (effect->def == def)
            return effect;
    return NULL;
}

const Effect *effect_find(const Living *living, const EffectDef *def)
{
    return find(living, def);
}

Effect *effect_find_stun(const Living *living)
{
    ARRAY_EACH(effect, living->combat.effects)
        if (effect->def->stuns)
            return effect;
    return NULL;
}

static void report(World *world, const Living *target, const EffectDef *def, const char *wording,
                   int32_t rounds)
{
    EMIT(world, .kind = EVENT_EFFECT, .audience = TO_TARGET | TO_FIGHT, .wording = wording,
         .fight = target->combat.fight, .target = role_of(target), .detail = def->id,
         .amount = rounds);
}

bool effect_remove(World *world, Living *target, const EffectDef *def)
{
    const Effect *effect = find(target, def);
    if (!effect)
        return false;
    size_t index = (size_t)(effect - target->combat.effects);
    arrdel(target->combat.effects, index);
    condition_review(&target->combat);
    living_touch(world, target);
    report(world, target, def, WORDING("effect.ends"), 0);
    return true;
}

static void count_down(World *world, Living *living, const EffectDef *def)
{
    Effect *effect = find(living, def);
    living_touch(world, living);
    if (effect && --effect->rounds <= 0)
        effect_remove(world, living, def);
}

bool effect_spend_stun(World *world, Living *living)
{
    const Effect *stun = effect_find_stun(living);
    if (!stun)
        return false;
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ACTOR | TO_FIGHT,
         .wording = WORDING("effect.loses_turn"), .fight = living->combat.fight,
         .actor = role_of(living));
    count_down(world, living, stun->def);
    return true;
}

static void work(World *world, Living *living, Effect effect)
{
    const EffectDef *def = effect.def;
    int32_t healing = dice_roll(dice_of(world, living), def->healing);
    int32_t damage = dice_roll(dice_of(world, living), def->damage);
    if (healing > 0 && living->hp < living->max_hp)
        combat_heal(world, living, NULL, healing, WORDING("effect.heals"));
    if (damage > 0)
        combat_damage(world, living,
                      &(Damage){.attacker = living_find(world, effect.source),
                                .amount = damage,
                                .lingering = true,
                                .wording = WORDING("effect.hurts"),
                                .detail = def->id});
    if (!def->stuns || !living->combat.fight || living_is_passive(living))
        count_down(world, living, def);
}

static void on_tick(void *context, Timer *timer);

/* After the next round, so that an effect of one round is felt in it, but in the same instant, so
 * that players read of the two together. */
static void await_tick(World *world, Living *living)
{
    timer_start_last(&world->timers, &living->combat.effect_timer, world->now + world->round_ms,
                     on_tick);
}

static void on_tick(void *context, Timer *timer)
{
    World *world = context;
    Living *living = CONTAINER_OF(timer, Living, combat.effect_timer);
    /* Put off while a round waits. Should it end in this instant, the tick precedes the next. */
    if (living->combat.fight && living->combat.fight->in_round) {
        if (arrlen(living->combat.effects))
            world_start_timer(world, timer, world->round_ms, on_tick);
        return;
    }
    /* Backwards and with care: an effect may end, and a death ends them all. */
    for (ptrdiff_t i = arrlen(living->combat.effects) - 1; i >= 0; i--)
        if (i < arrlen(living->combat.effects) && living_is_present(living))
            work(world, living, living->combat.effects[i]);
    if (arrlen(living->combat.effects))
        await_tick(world, living);
}

void effect_restore(World *world, Living *target, Effect effect)
{
    Effect *present = find(target, effect.def);
    if (present) {
        effect.rounds = max32(effect.rounds, present->rounds);
        *present = effect;
    } else {
        arrput(target->combat.effects, effect);
        condition_review(&target->combat);
    }
    if (!timer_is_running(&target->combat.effect_timer))
        await_tick(world, target);
}

/* A living's effects share one timer. A modifier that is counted down before the next round would
 * be felt for one round too few. */
static bool would_lose_a_round(const World *world, const Living *living, const EffectDef *def)
{
    const Timer *timer = &living->combat.effect_timer;
    bool works_by_ticks = def->stuns || def->damage.count || def->damage.bonus ||
                          def->healing.count || def->healing.bonus;
    return !works_by_ticks && timer_is_running(timer) &&
           timer->due - world->now <= world->round_ms / 2;
}

OUT_OF_LINE void effect_add(World *world, Living *target, const EffectDef *def, int32_t rounds,
                            Living *source)
{
    if (!living_is_present(target) || rounds <= 0)
        return;
    bool is_new = !find(target, def);
    /* A pet's poison still counts for its owner once the pet is dead. */
    LivingId credited = source ? living_master(world, source)->id : (LivingId){0};
    int32_t ticks = rounds + would_lose_a_round(world, target, def);
    effect_restore(world, target, (Effect){def, ticks, credited});
    living_touch(world, target);
    if (is_new)
        report(world, target, def, WORDING("effect.begins"), rounds);
}
