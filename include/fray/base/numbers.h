/* numbers.h - integer helpers. */
#ifndef FRAY_BASE_NUMBERS_H
#define FRAY_BASE_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return min32(max32(value, low), high);
}

/* Below, at or above 0, as qsort() wants it. */
static inline int compare64(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static inline int32_t percent_of(int32_t value, int32_t percent)
{
    return (int32_t)((int64_t)value * percent / 100);
}

/* Splits `total` in proportion to `weights`, by largest remainder, so that `shares` add up to it
 * exactly. Ties go to the earlier entry. With no weight at all, every share is 0. */
void apportion(int64_t total, const int64_t *weights, int64_t *shares, size_t count);

/* Reads a whole decimal number in [low, high]. False, leaving *value alone, for anything else. */
bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value);

#endif
