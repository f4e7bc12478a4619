/* scale.c - CircleMUD's numbers grow far faster with level than Fray's. A monster keeps its level,
 * and how it compares with the others of that level in its own world. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "writer.h"

/* A plain monster of Fray's is a close fight, where CircleMUD's are meant to be killed in dozens.
 * This share of its health and damage makes one that a player of its level nearly always beats. */
enum { ORDINARY_PERCENT = 75, WEAKEST_PERCENT = 50, STRONGEST_PERCENT = 300 };

/* Up to a d8 the two games agree. Past it, each two points of damage become one. */
enum { AGREED_SIDES = 8, MAX_SIDES = 24 };

enum { AC_PER_ARMOUR = 3, MAX_ARMOUR = 4 };

int32_t scaled_level(const Mobile *mobile)
{
    return clamp32(mobile->level, 1, MAX_LEVEL);
}

static int compare_numbers(const void *left, const void *right)
{
    return compare64(*(const int64_t *)left, *(const int64_t *)right);
}

/* Frees the array. */
static int64_t take_median(int64_t *numbers)
{
    if (!numbers)
        return 0;
    qsort(numbers, arrlenu(numbers), sizeof *numbers, compare_numbers);
    int64_t median = numbers[arrlenu(numbers) / 2];
    arrfree(numbers);
    return median;
}

Par *find_pars(const CircleWorld *world)
{
    int64_t *hp[MAX_LEVEL + 1] = {0};
    int64_t *damage[MAX_LEVEL + 1] = {0};
    ARRAY_EACH(record, world->records[CIRCLE_MOBILES]) {
        const Mobile *mobile = (Mobile *)*record;
        arrput(hp[scaled_level(mobile)], mobile->mean_hp);
        arrput(damage[scaled_level(mobile)], mobile->mean_damage);
    }
    Par *pars = memory_zeroed((MAX_LEVEL + 1) * sizeof *pars);
    for (int level = 1; level <= MAX_LEVEL; level++)
        pars[level] = (Par){take_median(hp[level]), take_median(damage[level])};
    return pars;
}

static int32_t in_proportion(int32_t usual, int64_t own, int64_t par)
{
    int64_t percent = par > 0 ? own * 100 / par : 100;
    percent = percent < WEAKEST_PERCENT     ? WEAKEST_PERCENT
              : percent > STRONGEST_PERCENT ? STRONGEST_PERCENT
                                            : percent;
    return max32(1, percent_of(usual, (int32_t)percent * ORDINARY_PERCENT / 100));
}

int32_t scaled_hp(const Writer *writer, const Mobile *mobile)
{
    int32_t level = scaled_level(mobile);
    return in_proportion(usual_monster(writer->tuning, level).hp, mobile->mean_hp,
                         writer->pars[level].hp);
}

int32_t scaled_attack(const Writer *writer, const Mobile *mobile)
{
    int32_t level = scaled_level(mobile);
    return in_proportion(usual_monster(writer->tuning, level).damage.sides, mobile->mean_damage,
                         writer->pars[level].damage);
}

int32_t scaled_weapon(const Object *weapon)
{
    int32_t count = clamp32(weapon->values[1], 1, DICE_MAX_COUNT);
    int32_t sides = count * (clamp32(weapon->values[2], 1, DICE_MAX_SIDES) + 1) - 1;
    return sides <= AGREED_SIDES ? sides : min32((sides + AGREED_SIDES) / 2, MAX_SIDES);
}

int32_t scaled_armour(const Object *armour)
{
    return clamp32((armour->values[0] + AC_PER_ARMOUR - 1) / AC_PER_ARMOUR, 0, MAX_ARMOUR);
}
