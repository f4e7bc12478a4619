/* Who trades with whom, and the services of healers and trainers. Shops are in shop.c. */
#include "fray/action/trade.h"

#include "acting.h"
#include "fray/base/numbers.h"
#include "fray/combat/effects.h"
#include "fray/combat/feud.h"
#include "fray/combat/health.h"
#include "trading.h"

/* Healers and trainers charge by the ten points. */
enum { POINTS_PER_PRICE = 10 };

bool living_plies(const Living *living, Trade trade)
{
    const MonsterDef *def = living->def;
    if (!def || living->owner.handle.generation)
        return false;
    const void *business[TRADE_COUNT] = {
        [TRADE_SHOP] = def->shop, [TRADE_HEALER] = def->healer, [TRADE_TRAINER] = def->trainer};
    return business[trade] != NULL;
}

bool action_may_trade(World *world, Living *actor, Living *trader, Trade trade)
{
    if (!may_act_at_leisure(world, actor) || !is_at_hand(world, actor, trader))
        return false;
    const char *refusal = NULL;
    if (!living_plies(trader, trade))
        refusal = WORDING("trade.not_trader");
    else if (trader->combat.fight || trader->posture == POSTURE_SLEEPING)
        refusal = WORDING("trade.busy");
    else if (feud_between(world, actor, trader))
        refusal = WORDING("trade.grudge");
    return !refusal || REFUSE(world, actor, refusal, .target = role_of(trader));
}

bool pay(World *world, Living *actor, int64_t price)
{
    if (price > actor->gold)
        return REFUSE(world, actor, WORDING("trade.too_dear"), .amount = price,
                      .total = actor->gold);
    reveal(world, actor);
    living_add_gold(world, actor, (int32_t)-price);
    return true;
}

static int64_t prices_in(int32_t points)
{
    return (points + POINTS_PER_PRICE - 1) / POINTS_PER_PRICE;
}

/* Each ailment, and each ten health that is missing, is one treatment. */
static int64_t treatments_needed(const Living *patient)
{
    int64_t count = prices_in(patient->max_hp - patient->hp);
    ARRAY_EACH(effect, patient->combat.effects)
        count += effect->def->harmful;
    return count;
}

int64_t healing_price(const HealerDef *healer, const Living *patient)
{
    return treatments_needed(patient) * healer->price;
}

static void treat(World *world, Living *patient, int64_t treatments)
{
    for (ptrdiff_t i = arrlen(patient->combat.effects) - 1; i >= 0 && treatments; i--) {
        const EffectDef *def = patient->combat.effects[i].def;
        if (def->harmful)
            treatments -= effect_remove(world, patient, def);
    }
    if (treatments)
        combat_heal(world, patient, NULL, (int32_t)treatments * POINTS_PER_PRICE, NULL);
}

bool action_buy_healing(World *world, Living *actor, Living *healer)
{
    if (!action_may_trade(world, actor, healer, TRADE_HEALER))
        return false;
    int64_t treatments = treatments_needed(actor);
    if (!treatments)
        return REFUSE(world, actor, WORDING("healer.not_needed"), .target = role_of(healer));
    int32_t price = healer->def->healer->price;
    if (treatments * price > actor->gold)
        treatments = max32(1, actor->gold / price);
    if (!pay(world, actor, treatments * price))
        return false;
    treat(world, actor, treatments);
    NOTIFY(world, actor, price ? WORDING("healer.done") : WORDING("healer.done_free"),
           .target = role_of(healer), .amount = treatments * price);
    return true;
}

int32_t lesson_result(const World *world, const TrainerDef *trainer, const Living *pupil,
                      Skill skill)
{
    int32_t known = pupil->skills[skill];
    return max32(known, min32(known + world_tuning(world)->lesson.points, trainer->teaches[skill]));
}

int64_t lesson_price(const TrainerDef *trainer, int32_t result)
{
    return prices_in(result) * trainer->price;
}

bool action_train(World *world, Living *actor, Living *trainer, Skill skill)
{
    if (!action_may_trade(world, actor, trainer, TRADE_TRAINER))
        return false;
    int32_t result = lesson_result(world, trainer->def->trainer, actor, skill);
    if (result == actor->skills[skill])
        return REFUSE(world, actor, WORDING("trainer.nothing_to_teach"), .target = role_of(trainer),
                      .detail = SKILL_NAMES[skill]);
    int64_t price = lesson_price(trainer->def->trainer, result);
    if (!pay(world, actor, price))
        return false;
    actor->skills[skill] = result;
    living_touch(world, actor);
    NOTIFY(world, actor, WORDING("trainer.done"), .target = role_of(trainer),
           .detail = SKILL_NAMES[skill], .amount = price, .total = result);
    return true;
}
