/* files.h - whole reads and writes in the folder of recordings. Each sets errno if it fails. */
#ifndef FRAY_RECORD_FILES_H
#define FRAY_RECORD_FILES_H

#include <stdbool.h>

#include "fray/base/buffer.h"

/* Stops soon after `most` bytes. */
bool file_read(const char *path, size_t most, Buffer *out);

/* Adds to the file, or else makes it afresh, and its folder if need be. What could not be written
 * is left in `bytes`. */
bool file_write(const char *path, bool afresh, Bytes *bytes);

#endif
