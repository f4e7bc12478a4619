/* dice.h - seeded dice. C leaves the order of evaluation open, so never roll twice in one
 * expression. */
#ifndef FRAY_BASE_DICE_H
#define FRAY_BASE_DICE_H

#include <stdbool.h>
#include <stdint.h>

/* Any state is a good seed. */
typedef struct {
    uint64_t state;
} Dice;

/* "2d6+1". */
typedef struct {
    int32_t count, sides, bonus;
} DiceRoll;

enum { DICE_MAX_COUNT = 1000, DICE_MAX_SIDES = 10000, DICE_MAX_BONUS = 1000000 };

/* SplitMix64. */
static inline uint64_t dice_bits(Dice *dice)
{
    uint64_t bits = dice->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* 1 to `sides`. */
static inline int32_t dice_die(Dice *dice, int32_t sides)
{
    return (int32_t)(((dice_bits(dice) >> 32) * (uint32_t)sides) >> 32) + 1;
}

static inline int32_t dice_between(Dice *dice, int32_t low, int32_t high)
{
    return high <= low ? low : low - 1 + dice_die(dice, high - low + 1);
}

static inline bool dice_chance(Dice *dice, int32_t percent)
{
    return dice_die(dice, 100) <= percent;
}

static inline int32_t dice_roll(Dice *dice, DiceRoll roll)
{
    int32_t total = roll.bonus;
    for (int32_t i = 0; i < roll.count; i++)
        total += dice_die(dice, roll.sides);
    return total;
}

/* A new stream, independent of the one that seeds it. */
static inline Dice dice_fork(Dice *dice)
{
    return (Dice){dice_bits(dice)};
}

/* Reads "2d6+1", "d8", "1D4 - 1" or "3". False, leaving *roll alone, for anything else. */
bool dice_parse(const char *text, DiceRoll *roll);

#endif
