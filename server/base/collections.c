#include <stdlib.h>

#include "fray/base/memory.h"

#define STBDS_REALLOC(context, memory, size) memory_resize(memory, size)
#define STBDS_FREE(context, memory) free(memory)
#define STB_DS_IMPLEMENTATION
#include "fray/base/collections.h"
