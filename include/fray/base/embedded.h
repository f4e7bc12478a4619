/* embedded.h - data files that the build puts into the binary. */
#ifndef FRAY_BASE_EMBEDDED_H
#define FRAY_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *path; /* relative to the embedded folder; NULL ends a list */
    const char *data; /* followed by a NUL that `size` does not count */
    size_t size;
} EmbeddedFile;

#endif
