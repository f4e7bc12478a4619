#include "fray/base/numbers.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#include "fray/base/memory.h"

typedef struct {
    int64_t remainder;
    size_t index;
} Claim;

static int strongest_claim_first(const void *left, const void *right)
{
    const Claim *a = left;
    const Claim *b = right;
    if (a->remainder != b->remainder)
        return a->remainder > b->remainder ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

void apportion(int64_t total, const int64_t *weights, int64_t *shares, size_t count)
{
    int64_t all_weight = 0;
    for (size_t i = 0; i < count; i++)
        all_weight += weights[i];

    int64_t left = total;
    for (size_t i = 0; i < count; i++) {
        shares[i] = all_weight ? total * weights[i] / all_weight : 0;
        left -= shares[i];
    }
    if (!left || !all_weight)
        return;

    Claim *claims = memory_zeroed(count * sizeof *claims);
    for (size_t i = 0; i < count; i++)
        claims[i] = (Claim){total * weights[i] % all_weight, i};
    qsort(claims, count, sizeof *claims, strongest_claim_first);
    for (int64_t i = 0; i < left; i++)
        shares[claims[i].index]++;
    free(claims);
}

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    long long parsed = strtoll(text, &end, 10);
    if (end == text || *end || errno || isspace((unsigned char)*text) || parsed < low ||
        parsed > high)
        return false;
    *value = parsed;
    return true;
}
