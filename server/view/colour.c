#include "colour.h"

const char *const INK_NAMES[] = {"/",    "red",   "green",  "yellow", "blue", "magenta",
                                 "cyan", "white", "orange", "bold",   "dim",  NULL};

/* The first 16 colours follow the player's own theme, so the larger palette is used only where
 * they fall short: they have no orange, and their blue is hard to read on black. */
static const struct {
    const char *basic, *extended;
} SEQUENCES[INK_COUNT] = {
    [INK_PLAIN] = {"\x1b[0m", NULL},
    [INK_RED] = {"\x1b[31m", NULL},
    [INK_GREEN] = {"\x1b[32m", NULL},
    [INK_YELLOW] = {"\x1b[33m", NULL},
    [INK_BLUE] = {"\x1b[34m", "\x1b[38;5;33m"},
    [INK_MAGENTA] = {"\x1b[35m", NULL},
    [INK_CYAN] = {"\x1b[36m", NULL},
    [INK_WHITE] = {"\x1b[37m", NULL},
    [INK_ORANGE] = {"\x1b[33m", "\x1b[38;5;208m"},
    [INK_BOLD] = {"\x1b[1m", NULL},
    [INK_DIM] = {"\x1b[2m", "\x1b[38;5;244m"},
};

void colour_add_mark(Buffer *marked, Ink ink)
{
    const char mark[COLOUR_MARK_LENGTH] = {COLOUR_MARK, (char)('a' + ink)};
    buffer_add(marked, mark, sizeof mark);
}

void colour_add_sequence(Buffer *out, const char *mark, ColourDepth depth)
{
    int ink = mark[1] - 'a';
    if (depth == COLOUR_256 && SEQUENCES[ink].extended)
        buffer_add_text(out, SEQUENCES[ink].extended);
    else if (depth != COLOUR_NONE)
        buffer_add_text(out, SEQUENCES[ink].basic);
}
