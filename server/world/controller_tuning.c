#include "fray/world/battle_map.h"
#include "fray/world/tuning.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of a field. */
#define JOURNEY_CLASS(name) \
    TUNING_FIELD(journey.name.life, 1, 1000), TUNING_FIELD(journey.name.damage, 1, 1000)
/* NOLINTEND(bugprone-macro-parentheses) */

const TuningField CONTROLLER_TUNING[] = {
    TUNING_FIELD(d20.armour_class, 0, 100),
    TUNING_FIELD(d20.run_target, 0, 100),
    TUNING_FIELD(d20.damage_die, 1, 1000),
    TUNING_FIELD(d20.rest_die, 1, 1000),
    TUNING_FIELD(d20.monster_hp, 1, 100000),

    JOURNEY_CLASS(warrior),
    JOURNEY_CLASS(rogue),
    JOURNEY_CLASS(sorcerer),
    JOURNEY_CLASS(zombie),
    JOURNEY_CLASS(skeleton),
    JOURNEY_CLASS(holem),

    TUNING_FIELD(hex.points.turn, 1, MAX_TRAVEL_COST),
    TUNING_FIELD(hex.points.laden, 1, MAX_TRAVEL_COST),
    TUNING_FIELD(hex.points.disengage, 0, MAX_TRAVEL_COST),
    TUNING_FIELD(hex.points.attack, 0, MAX_TRAVEL_COST),
    TUNING_FIELD(hex.laden_per_str, 0, 1000),
    TUNING_FIELD(hex.turn_rounds, 1, 1000),
    TUNING_FIELD(hex.idle_turn_rounds, 0, 1000),
    TUNING_FIELD(hex.reach.melee, 1, MAX_MAP_SIDE),
    TUNING_FIELD(hex.reach.polearm, 1, MAX_MAP_SIDE),
    TUNING_FIELD(hex.reach.ranged, 1, MAX_MAP_SIDE),
    TUNING_FIELD(hex.archers_keep, 1, MAX_MAP_SIDE),
    TUNING_FIELD(hex.cover_to_hit, 0, 100),
    TUNING_FIELD(hex.flank_attack, 0, 100),
    TUNING_FIELD(hex.clever.intelligence, 0, 1000),
    TUNING_FIELD(hex.clever.hexes_per_level, 0, 100),
    TUNING_FIELD(hex.score.distance, 1, 1000),
    TUNING_FIELD(hex.score.point, 0, 1000),
    TUNING_FIELD(hex.score.in_reach, 0, 1000),
    TUNING_FIELD(hex.score.attack, 0, 1000),
    TUNING_FIELD(hex.score.spacing, 0, 1000),
    TUNING_FIELD(hex.score.flank, 0, 1000),
    TUNING_FIELD(hex.score.cover, 0, 1000),
    {0},
};
