/* source_text.h - reads a text file that somebody has written by hand. */
#ifndef FRAY_SCRIPT_SOURCE_TEXT_H
#define FRAY_SCRIPT_SOURCE_TEXT_H

#include "fray/base/buffer.h"

/* Fills `text`, which starts empty, with no byte-order mark and with LF for each line end.
 * Returns NULL, or why not. */
const char *source_text_read(const char *path, Buffer *text);

#endif
