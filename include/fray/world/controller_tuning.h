/* controller_tuning.h - the numbers of the d20, journey and hex controllers. Their values, and what
 * each means, are in server/rules/tuning/controllers.lua. */
#ifndef FRAY_WORLD_CONTROLLER_TUNING_H
#define FRAY_WORLD_CONTROLLER_TUNING_H

#include <stdint.h>

typedef struct {
    int32_t armour_class, run_target, damage_die, rest_die, monster_hp;
} D20Tuning;

typedef struct {
    int32_t life, damage;
} JourneyNumbers;

typedef struct {
    JourneyNumbers warrior, rogue, sorcerer, zombie, skeleton, holem;
} JourneyTuning;

typedef struct {
    struct {
        int32_t turn, laden, disengage, attack;
    } points;
    int32_t laden_per_str;
    int32_t turn_rounds, idle_turn_rounds;
    struct {
        int32_t melee, polearm, ranged;
    } reach;
    int32_t archers_keep, cover_to_hit, flank_attack;
    struct {
        int32_t intelligence, hexes_per_level;
    } clever;
    struct {
        int32_t distance, point, in_reach, attack, spacing, flank, cover;
    } score;
} HexTuning;

#endif
