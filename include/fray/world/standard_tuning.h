/* standard_tuning.h - the numbers of the standard attack phase. server/rules/tuning/standard.lua
 * gives their values and says what each one means. */
#ifndef FRAY_WORLD_STANDARD_TUNING_H
#define FRAY_WORLD_STANDARD_TUNING_H

#include "fray/world/types.h"

enum { MAX_SKILL = 100 };

typedef enum { RANK_UNTRAINED, RANK_LOW, RANK_MEDIUM, RANK_HIGH, RANK_MASTER, RANK_COUNT } Rank;

typedef enum {
    LOCATION_HEAD,
    LOCATION_BODY,
    LOCATION_ARMS,
    LOCATION_LEGS,
    LOCATION_COUNT
} Location;

typedef struct {
    struct {
        int32_t rank[RANK_COUNT];
        int32_t per_point;
        int32_t cap, cap_per_level, growth_percent;
        int32_t typical_per_level;
    } skill;
    struct {
        int32_t main_hand[RANK_COUNT], off_hand[RANK_COUNT];
        int32_t parrying_percent;
    } two_weapons;
    struct {
        int32_t penalty[REACH_COUNT][REACH_COUNT]; /* by weapon, then by distance */
        int32_t threat_closing[REACH_COUNT], threat_backing[REACH_COUNT];
        int32_t room_depth, next_room_penalty;
    } reach;
    struct {
        int32_t threshold, range[REACH_COUNT], spell;
        int32_t per_size, surprise_factor, lucky_percent;
    } to_hit;
    struct {
        int32_t limit, limit_per_con;
        int32_t per_attack, per_swing, weight_per_point, concealing;
        int32_t recovery, recovery_percent, idle_percent;
        int32_t free_percent, penalty_percent, tired_percent, exhausted_percent;
        int32_t training_per_point, training_max, training_decay;
    } fatigue;
    struct {
        int32_t base, weight_per_point, undefended;
    } attack;
    struct {
        int32_t parry, spare_weapon;
        int32_t dodge, dodge_weight_per_point;
        int32_t block, shield, armour_per_point, clean_block, through_percent;
        int32_t wrong_style;
    } defence;
    int32_t location[LOCATION_COUNT];
    struct {
        int32_t percent, margin_per_point, fatigue_per_point;
        int32_t rounds[LOCATION_COUNT];
    } critical;
    struct {
        int32_t level_percent, off_hand_percent, class_percent[REACH_COUNT];
        int32_t margin_per_point;
    } damage;
    int32_t monster_special_percent;
} StandardTuning;

#endif
