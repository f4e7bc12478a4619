#include "fray/world/tuning.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are the names of fields. */
/* clang-format off */
#define ENTRY(path, field, min, max) {"standard." path, offsetof(Tuning, standard.field), min, max}
#define NUMBER(field, min, max) ENTRY(#field, field, min, max)

#define REACH_ROW(path, field, min, max)                   \
    ENTRY(path ".melee", field[REACH_MELEE], min, max),     \
    ENTRY(path ".polearm", field[REACH_POLEARM], min, max), \
    ENTRY(path ".ranged", field[REACH_RANGED], min, max)
#define BY_REACH(field, min, max) REACH_ROW(#field, field, min, max)

/* A weapon that is not ranged cannot strike from that far, so its row has no such cell. */
#define NEAR_ROW(path, field)                         \
    ENTRY(path ".melee", field[REACH_MELEE], 0, 100), \
    ENTRY(path ".polearm", field[REACH_POLEARM], 0, 100)

#define BY_RANK(field)                                         \
    ENTRY(#field ".untrained", field[RANK_UNTRAINED], 0, 100), \
    ENTRY(#field ".low", field[RANK_LOW], 0, 100),             \
    ENTRY(#field ".medium", field[RANK_MEDIUM], 0, 100),       \
    ENTRY(#field ".high", field[RANK_HIGH], 0, 100),           \
    ENTRY(#field ".master", field[RANK_MASTER], 0, 100)

#define BY_LOCATION(field)                               \
    ENTRY(#field ".head", field[LOCATION_HEAD], 0, 100), \
    ENTRY(#field ".body", field[LOCATION_BODY], 0, 100), \
    ENTRY(#field ".arms", field[LOCATION_ARMS], 0, 100), \
    ENTRY(#field ".legs", field[LOCATION_LEGS], 0, 100)
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

const TuningField STANDARD_TUNING[] = {
    BY_RANK(skill.rank),
    NUMBER(skill.per_point, 1, 1000),
    NUMBER(skill.cap, 0, MAX_SKILL),
    NUMBER(skill.cap_per_level, 0, MAX_SKILL),
    NUMBER(skill.growth_percent, 0, 10000),
    NUMBER(skill.typical_per_level, 0, MAX_SKILL),
    BY_RANK(two_weapons.main_hand),
    BY_RANK(two_weapons.off_hand),
    NUMBER(two_weapons.parrying_percent, 0, 100),
    NEAR_ROW("reach.penalty.melee", reach.penalty[REACH_MELEE]),
    NEAR_ROW("reach.penalty.polearm", reach.penalty[REACH_POLEARM]),
    REACH_ROW("reach.penalty.ranged", reach.penalty[REACH_RANGED], 0, 100),
    BY_REACH(reach.threat_closing, 0, 100),
    BY_REACH(reach.threat_backing, 0, 100),
    NUMBER(reach.room_depth, 0, 100),
    NUMBER(reach.next_room_penalty, 0, 100),
    NUMBER(to_hit.threshold, -1000, 1000),
    BY_REACH(to_hit.range, -1000, 1000),
    NUMBER(to_hit.spell, -1000, 1000),
    NUMBER(to_hit.per_size, 0, 100),
    NUMBER(to_hit.surprise_factor, 1, 10),
    NUMBER(to_hit.lucky_percent, 0, 100),
    NUMBER(fatigue.limit, 10, 10000),
    NUMBER(fatigue.limit_per_con, 0, 100),
    NUMBER(fatigue.per_attack, 0, 1000),
    NUMBER(fatigue.per_swing, 0, 1000),
    NUMBER(fatigue.weight_per_point, 1, 1000),
    NUMBER(fatigue.concealing, 0, 1000),
    NUMBER(fatigue.recovery, 1, 1000),
    NUMBER(fatigue.recovery_percent, 1, 100),
    NUMBER(fatigue.idle_percent, 1, 100),
    NUMBER(fatigue.free_percent, 0, 1000),
    NUMBER(fatigue.penalty_percent, 0, 1000),
    NUMBER(fatigue.tired_percent, 1, 1000),
    NUMBER(fatigue.exhausted_percent, 1, 1000),
    NUMBER(fatigue.training_per_point, 1, 100000),
    NUMBER(fatigue.training_max, 0, 1000),
    NUMBER(fatigue.training_decay, 0, 1000),
    NUMBER(attack.base, -100, 100),
    NUMBER(attack.weight_per_point, 1, 1000),
    NUMBER(attack.undefended, -100, 100),
    NUMBER(defence.parry, -100, 100),
    NUMBER(defence.spare_weapon, 0, 100),
    NUMBER(defence.dodge, -100, 100),
    NUMBER(defence.dodge_weight_per_point, 1, 1000),
    NUMBER(defence.block, -100, 100),
    NUMBER(defence.shield, 0, 100),
    NUMBER(defence.armour_per_point, 1, 1000),
    NUMBER(defence.clean_block, 0, 100),
    NUMBER(defence.through_percent, 0, 100),
    NUMBER(defence.wrong_style, 0, 100),
    BY_LOCATION(location),
    NUMBER(critical.percent, -1000, 1000),
    NUMBER(critical.margin_per_point, 1, 1000),
    NUMBER(critical.fatigue_per_point, 1, 1000),
    BY_LOCATION(critical.rounds),
    NUMBER(damage.level_percent, 0, 1000),
    NUMBER(damage.off_hand_percent, 0, 100),
    BY_REACH(damage.class_percent, 1, 1000),
    NUMBER(damage.margin_per_point, 1, 1000),
    NUMBER(monster_special_percent, 0, 100),
    {0},
};
