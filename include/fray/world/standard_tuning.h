/* standard_tuning.h - the numbers of the standard attack phase. */
#ifndef FRAY_WORLD_STANDARD_TUNING_H
#define FRAY_WORLD_STANDARD_TUNING_H

#include <stdint.h>

typedef struct {
    int32_t hit_threshold;
} StandardTuning;

#endif
