#include "fray/world/tuning.h"

#include "fray/base/numbers.h"
#include "fray/world/types.h"

enum { DAY_SECONDS = 24 * 60 * 60 };

static const TuningField GAME_TUNING[] = {
    TUNING_FIELD(fight.starter_initiative, 0, 100),
    TUNING_FIELD(fight.quiet_rounds, 1, 1000),
    TUNING_FIELD(fight.crowd, 2, 10000),
    TUNING_FIELD(fight.queue_length, 1, 20),
    TUNING_FIELD(fight.grudge_seconds, 0, DAY_SECONDS),
    TUNING_FIELD(fight.truce_seconds, 0, DAY_SECONDS),
    TUNING_FIELD(flee.percent, 0, 100),
    TUNING_FIELD(flee.percent_per_dex, 0, 100),
    TUNING_FIELD(flee.min_percent, 0, 100),
    TUNING_FIELD(flee.max_percent, 0, 100),
    TUNING_FIELD(flee.quit_delay_rounds, 0, 1000),
    TUNING_FIELD(aggression.min_ms, 1, 600000),
    TUNING_FIELD(aggression.max_ms, 1, 600000),
    TUNING_FIELD(death.wake_hp_percent, 1, 100),
    TUNING_FIELD(death.keep_gear_level, 0, MAX_LEVEL),
    TUNING_FIELD(death.killing_blow_points, 0, 100),
    TUNING_FIELD(corpse.claim_seconds, 0, DAY_SECONDS),
    TUNING_FIELD(corpse.decay_seconds, 1, DAY_SECONDS),
    TUNING_FIELD(recovery.seconds, 1, DAY_SECONDS),
    TUNING_FIELD(recovery.percent, 0, 100),
    TUNING_FIELD(recovery.resting_percent, 0, 100),
    TUNING_FIELD(recovery.sleeping_percent, 0, 100),
    TUNING_FIELD(level.exp_step, 1, MAX_EXP_REWARD),
    TUNING_FIELD(level.max, 1, MAX_LEVEL),
    TUNING_FIELD(carry.weight, 0, 1000000),
    TUNING_FIELD(carry.weight_per_str, 0, 10000),
    TUNING_FIELD(carry.items, 1, 1000),
    TUNING_FIELD(hide.same_roll_seconds, 0, DAY_SECONDS),
    TUNING_FIELD(company.members, 2, 1000),
    TUNING_FIELD(company.pets, 0, 20),
    TUNING_FIELD(wander.min_seconds, 1, DAY_SECONDS),
    TUNING_FIELD(wander.max_seconds, 1, DAY_SECONDS),
    TUNING_FIELD(hunt.step_rounds, 1, 1000),
    TUNING_FIELD(hunt.rooms, 1, 20),
    TUNING_FIELD(lesson.points, 1, 100),
    TUNING_FIELD(monster.hp, 1, 100000),
    TUNING_FIELD(monster.hp_per_level, 0, 100000),
    TUNING_FIELD(monster.exp, 0, 100000),
    TUNING_FIELD(monster.exp_per_level, 0, 100000),
    TUNING_FIELD(monster.skill, 0, MAX_SKILL),
    TUNING_FIELD(monster.skill_per_level, 0, MAX_SKILL),
    TUNING_FIELD(monster.damage_die, 1, 1000),
    TUNING_FIELD(monster.damage_die_per_level, 0, 9),
    {0},
};

extern const TuningField STANDARD_TUNING[], CONTROLLER_TUNING[];

const TuningField *const TUNING_AREAS[] = {GAME_TUNING, STANDARD_TUNING, CONTROLLER_TUNING, NULL};

UsualMonster usual_monster(const Tuning *tuning, int32_t level)
{
    const MonsterTuning *usual = &tuning->monster;
    int32_t above_first = level - 1;
    return (UsualMonster){
        .hp = usual->hp + usual->hp_per_level * above_first,
        .exp = usual->exp + usual->exp_per_level * above_first,
        .skill = min32(usual->skill + usual->skill_per_level * above_first, MAX_SKILL),
        .damage = {.count = 1,
                   .sides = usual->damage_die + usual->damage_die_per_level * above_first},
    };
}
