/* histogram.h - counts durations by size, as Prometheus wants them. A zeroed one is empty. */
#ifndef FRAY_SESSION_HISTOGRAM_H
#define FRAY_SESSION_HISTOGRAM_H

#include <stddef.h>
#include <stdint.h>

enum { HISTOGRAM_BUCKETS = 8 };

typedef struct {
    int64_t counts[HISTOGRAM_BUCKETS];
    int64_t total_ns;
} Histogram;

/* One microsecond, then ten times more for each bucket. The last has no bound. */
static inline int64_t histogram_bound_ns(size_t bucket)
{
    int64_t bound = 1000;
    while (bucket--)
        bound *= 10;
    return bound;
}

static inline void histogram_add(Histogram *histogram, int64_t ns)
{
    size_t bucket = 0;
    while (bucket < HISTOGRAM_BUCKETS - 1 && ns > histogram_bound_ns(bucket))
        bucket++;
    histogram->counts[bucket]++;
    histogram->total_ns += ns;
}

#endif
