/* board.h - shows a board as text. It needs no world and no live fight. */
#ifndef FRAY_VIEW_BOARD_H
#define FRAY_VIEW_BOARD_H

#include "fray/combat/board.h"
#include "fray/view/view.h"

/* Draws as much as fits around the reader, or else around whoever has the turn, and lists the
 * tokens. A screen reader is told the same in words. A zeroed id is an onlooker. */
void view_board(View *view, Screen *screen, const Board *board, LivingId reader);

/* The same with the score of each move, and a list of them. */
void view_board_moves(View *view, Screen *screen, const Board *board, LivingId reader);

#endif
