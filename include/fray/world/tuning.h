/* tuning.h - the numbers of the game. Their values are data, under server/rules/. */
#ifndef FRAY_WORLD_TUNING_H
#define FRAY_WORLD_TUNING_H

#include <stddef.h>
#include <stdint.h>

#include "fray/base/dice.h"
#include "fray/world/controller_tuning.h"
#include "fray/world/standard_tuning.h"

/* What a monster has at level 1 unless its file says otherwise, and what each level adds. */
typedef struct {
    int32_t hp, hp_per_level, exp, exp_per_level;
    int32_t skill, skill_per_level, damage_die, damage_die_per_level;
} MonsterTuning;

typedef struct {
    struct {
        int32_t starter_initiative;
        int32_t quiet_rounds; /* a fight with no hostile act for this long ends */
        int32_t crowd;        /* above this many, members see their own blows and a summary */
        int32_t queue_length;
        int32_t grudge_seconds;
        int32_t truce_seconds; /* aggressive monsters respect a halt for this long */
    } fight;
    struct {
        int32_t percent, percent_per_dex, min_percent, max_percent;
        int32_t quit_delay_rounds;
    } flee;
    struct {
        int32_t min_ms, max_ms;
    } aggression;
    struct {
        int32_t wake_hp_percent;
        int32_t keep_gear_level;
        int32_t killing_blow_points; /* of 100; the rest go by damage */
    } death;
    struct {
        int32_t claim_seconds; /* 0 turns ownership of monsters' corpses off */
        int32_t decay_seconds;
    } corpse;
    struct {
        int32_t seconds, percent;                  /* while up and about */
        int32_t resting_percent, sleeping_percent; /* each round */
    } recovery;
    struct {
        int32_t exp_step; /* level n + 1 takes n times this much more */
        int32_t max;
    } level;
    struct {
        int32_t weight, weight_per_str;
        int32_t items; /* with those inside others; also the most that a container holds */
    } carry;
    struct {
        int32_t same_roll_seconds;
    } hide;
    struct {
        int32_t members, pets; /* the most in a party, and for one owner */
    } company;
    struct {
        int32_t min_seconds, max_seconds; /* between steps */
    } wander;
    struct {
        int32_t step_rounds, rooms;
    } hunt;
    struct {
        int32_t points; /* of skill */
    } lesson;
    MonsterTuning monster;
    StandardTuning standard;
    D20Tuning d20;
    JourneyTuning journey;
    HexTuning hex;
} Tuning;

/* What a monster has at some level unless its file says otherwise. */
typedef struct {
    int32_t hp, exp, skill;
    DiceRoll damage;
} UsualMonster;

UsualMonster usual_monster(const Tuning *tuning, int32_t level);

/* How a data file names one number, such as "flee.percent", and the range it must be in. */
typedef struct {
    const char *path; /* NULL ends the list */
    size_t offset;
    int32_t min, max;
} TuningField;

#define TUNING_FIELD(path, min, max)            \
    {                                           \
#path, offsetof(Tuning, path), min, max \
    }

/* One list for each area of the rules; NULL ends it. */
extern const TuningField *const TUNING_AREAS[];

#endif
