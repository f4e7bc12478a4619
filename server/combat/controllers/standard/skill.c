#include "fray/combat/skill.h"

#include "steps.h"

const char *const RANK_NAMES[] = {"untrained", "low", "medium", "high", "master", NULL};
const char *const SKILL_TITLES[] = {"melee", "polearm", "ranged", "two weapons",
                                    "parry", "dodge",   "block",  NULL};

Rank skill_rank(const World *world, int32_t skill)
{
    const int32_t *lowest = standard_rules(world)->skill.rank;
    Rank rank = RANK_MASTER;
    while (rank > RANK_UNTRAINED && skill < lowest[rank])
        rank--;
    return rank;
}

int32_t skill_cap(const World *world, const Living *living)
{
    const StandardTuning *rules = standard_rules(world);
    return min32(MAX_SKILL, rules->skill.cap + rules->skill.cap_per_level * (living->level - 1));
}

RARE static void grow(World *world, Living *living, Skill skill)
{
    living->skills[skill]++;
    if (skill == SKILL_TWO_WEAPONS ||
        living->skills[skill] % standard_rules(world)->skill.per_point == 0)
        stance_forget(&living->combat);
    living_touch(world, living);
    NOTIFY(world, living, WORDING("skill.grew"), .detail = SKILL_TITLES[skill],
           .amount = living->skills[skill]);
}

void skill_practise(World *world, Living *living, Skill skill, Dice *dice)
{
    if (!living->player)
        return;
    int32_t to_go = skill_cap(world, living) - living->skills[skill];
    if (dice_throw_die(dice, D100 * D100) <= to_go * standard_rules(world)->skill.growth_percent)
        grow(world, living, skill);
}
