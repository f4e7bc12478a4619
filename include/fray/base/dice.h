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

/* Several small dice for the price of one. They stay fair while their sides, multiplied together,
 * are far below 2 to the 64th. */
typedef struct {
    uint64_t fraction;
} Throw;

/* Mixed as in wyrand, which takes half the instructions of dice_bits(). */
static inline Throw dice_throw(Dice *dice)
{
    uint64_t state = dice->state += 0xa0761d6478bd642fU;
    __uint128_t product = (__uint128_t)state * (state ^ 0xe7037ed1a0b428dbU);
    return (Throw){(uint64_t)(product >> 64) ^ (uint64_t)product};
}

/* 1 to `sides`. */
static inline int32_t throw_die(Throw *throw, int32_t sides)
{
    __uint128_t product = (__uint128_t) throw->fraction * (uint32_t)sides;
    throw->fraction = (uint64_t)product;
    return (int32_t)(product >> 64) + 1;
}

/* dice_die(), from a throw of its own. */
static inline int32_t dice_throw_die(Dice *dice, int32_t sides)
{
    Throw throw = dice_throw(dice);
    return throw_die(&throw, sides);
}

/* dice_roll(), with a throw for each die. */
static inline int32_t dice_throw_roll(Dice *dice, DiceRoll roll)
{
    int32_t total = roll.bonus;
    for (; roll.count > 1; roll.count--)
        total += dice_throw_die(dice, roll.sides);
    /* Most weapons have one die, and a loop would double its cost. */
    return roll.count ? total + dice_throw_die(dice, roll.sides) : total;
}

static inline bool throw_chance(Throw *throw, int32_t percent)
{
    return throw_die(throw, 100) <= percent;
}

/* A new stream, independent of the one that seeds it. */
static inline Dice dice_fork(Dice *dice)
{
    return (Dice){dice_bits(dice)};
}

/* Reads "2d6+1", "d8", "1D4 - 1" or "3". False, leaving *roll alone, for anything else. */
bool dice_parse(const char *text, DiceRoll *roll);

#endif
