#include "fray/combat/fatigue.h"

#include "steps.h"

/* Far beyond any penalty that matters, and far inside the type. */
enum { MAX_SPENT = 1000000, MIN_LIMIT = 10 };

static int32_t after_a_round(const StandardTuning *rules, int32_t spent, int32_t percent)
{
    return max32(0,
                 spent - rules->fatigue.recovery - (int32_t)((uint32_t)(spent * percent) / D100));
}

/* The first round since an effort is a busy one, and any after it are idle. */
Fatigue fatigue_now(const World *world, const Living *living)
{
    const StandardTuning *rules = standard_rules(world);
    Fatigue fatigue = living->fatigue;
    Time rounds = (world->now - fatigue.as_of) / world->round_ms;
    if (rounds <= 0)
        return fatigue;
    fatigue.as_of += rounds * world->round_ms;
    fatigue.spent = after_a_round(rules, fatigue.spent, rules->fatigue.recovery_percent);
    if (rounds == 1)
        return fatigue;

    Time lost = (rounds - 1) * rules->fatigue.training_decay;
    fatigue.training = lost < fatigue.training ? fatigue.training - (int32_t)lost : 0;
    while (--rounds > 0 && fatigue.spent > 0)
        fatigue.spent = after_a_round(rules, fatigue.spent, rules->fatigue.idle_percent);
    return fatigue;
}

static int32_t limit_with(const StandardTuning *rules, const Living *living, int32_t training)
{
    int32_t limit = rules->fatigue.limit + training / rules->fatigue.training_per_point +
                    rules->fatigue.limit_per_con * living_modifier(living, STAT_CON);
    return max32(MIN_LIMIT, limit);
}

int32_t fatigue_limit(const World *world, const Living *living)
{
    return limit_with(standard_rules(world), living, fatigue_now(world, living).training);
}

int32_t fatigue_allowance(const StandardTuning *rules, const Living *living)
{
    return limit_with(rules, living, 0) * rules->fatigue.free_percent / D100;
}

static int32_t percent_spent(const StandardTuning *rules, const Living *living, Fatigue fatigue)
{
    return fatigue.spent * 100 / limit_with(rules, living, fatigue.training);
}

int32_t fatigue_penalty(const World *world, const Living *living)
{
    const StandardTuning *rules = standard_rules(world);
    int32_t excess =
        percent_spent(rules, living, fatigue_now(world, living)) - rules->fatigue.free_percent;
    return percent_of(max32(0, excess), rules->fatigue.penalty_percent);
}

static Weariness weariness(const StandardTuning *rules, const Living *living, Fatigue fatigue)
{
    int32_t percent = percent_spent(rules, living, fatigue);
    if (percent >= rules->fatigue.exhausted_percent)
        return EXHAUSTED;
    return percent >= rules->fatigue.tired_percent ? TIRED : FRESH;
}

Weariness fatigue_apparent(const World *world, const Living *living)
{
    if (living->tactics.conceal_fatigue)
        return FRESH;
    return weariness(standard_rules(world), living, fatigue_now(world, living));
}

OUT_OF_LINE static void tell_if_wearier(World *world, const Living *living, Fatigue before)
{
    static const char *const WORDINGS[] = {
        [TIRED] = WORDING("fatigue.tired"), [EXHAUSTED] = WORDING("fatigue.exhausted")};
    Weariness now = weariness(standard_rules(world), living, living->fatigue);
    if (now <= weariness(standard_rules(world), living, before))
        return;
    if (living->tactics.conceal_fatigue || !living->combat.fight)
        NOTIFY(world, living, WORDINGS[now]);
    else
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .fight = living->combat.fight,
             .wording = WORDINGS[now], .actor = role_of(living));
}

void fatigue_spend(World *world, Living *living, int32_t cost)
{
    const StandardTuning *rules = standard_rules(world);
    Fatigue last_peak = living->fatigue;
    Fatigue fatigue = fatigue_now(world, living);
    if (living->tactics.conceal_fatigue)
        cost += rules->fatigue.concealing;
    fatigue.spent = min32(fatigue.spent + cost, MAX_SPENT);
    if (living->player) {
        int32_t most = rules->fatigue.training_max * rules->fatigue.training_per_point;
        fatigue.training = min32(fatigue.training + cost, most);
        living_touch(world, living);
    }
    living->fatigue = fatigue;
    if (world->sink)
        tell_if_wearier(world, living, last_peak);
}
