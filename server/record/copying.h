/* copying.h - summaries that own their text. */
#ifndef FRAY_RECORD_COPYING_H
#define FRAY_RECORD_COPYING_H

#include "fray/record/summary.h"

Summary summary_copy(const Summary *summary);
void summary_free(Summary *summary);

#endif
