/* colour.h - colour inside text that is not yet laid out for a screen.
 *
 * A change of colour is COLOUR_MARK and a letter. UTF-8 never has that byte, so nothing that a
 * player types can be taken for one. */
#ifndef FRAY_VIEW_COLOUR_H
#define FRAY_VIEW_COLOUR_H

#include "fray/view/screen.h"

#define COLOUR_MARK '\xff'
enum { COLOUR_MARK_LENGTH = 2 };

typedef enum {
    INK_PLAIN,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_WHITE,
    INK_ORANGE,
    INK_BOLD,
    INK_DIM,
    INK_COUNT
} Ink;

/* As templates write them. */
extern const char *const INK_NAMES[];

void colour_add_mark(Buffer *marked, Ink ink);

static inline bool colour_mark_at(const char *text, const char *end)
{
    return end - text >= COLOUR_MARK_LENGTH && text[0] == COLOUR_MARK && text[1] >= 'a' &&
           text[1] < 'a' + INK_COUNT;
}

/* Adds the ANSI sequence, if the depth has one, for the mark at `mark`. */
void colour_add_sequence(Buffer *out, const char *mark, ColourDepth depth);

#endif
