/* board_drawing.h - a board in ASCII. Of the grid only the walls are drawn, so they stand out. */
#ifndef FRAY_VIEW_BOARD_DRAWING_H
#define FRAY_VIEW_BOARD_DRAWING_H

#include "fray/view/board.h"

typedef struct {
    const Board *board;
    LivingId reader;
    Hex focus;
    bool scores; /* in place of the names of the hexes that can be reached */
} Drawing;

typedef struct {
    char text[sizeof "[-2147483648]"];
} TokenMark;

/* "(1)" is blue, "[2]" is red, and the reader is "(@)". */
TokenMark token_mark(const Token *token, LivingId reader);

void board_draw(View *view, Screen *screen, const Drawing *drawing);

#endif
