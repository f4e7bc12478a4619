/* wrap.h - lays marked text out for a terminal. */
#ifndef FRAY_VIEW_WRAP_H
#define FRAY_VIEW_WRAP_H

#include "fray/view/screen.h"

#define LINE_END "\r\n"

typedef struct {
    size_t width; /* 0 does not wrap */
    ColourDepth colour;

    /* Indents every line but the first, so that nothing a player says can pass for a line of its
     * own. */
    bool hanging;
} Layout;

/* Adds the text with CRLF between its lines and none after the last. A line that is too long is
 * broken at a space if it has one, and goes on at its own indent or second column. Control
 * characters and invalid bytes become '?'. Returns the columns that the longest line would take
 * unbroken, or SIZE_MAX if a line was broken. */
size_t wrap_text(Buffer *out, const char *marked, size_t length, Layout layout);

/* The columns that one line takes. */
size_t display_width(const char *marked, size_t length);

#endif
