#include "fray/combat/board.h"

#include <stdlib.h>

#include "fray/base/collections.h"
#include "fray/combat/fight.h"

bool fight_board(const World *world, const Fight *fight, const Living *viewer, Board *board)
{
    *board = (Board){0};
    if (fight->controller->fill_board)
        fight->controller->fill_board(world, fight, viewer, board);
    return board->map != NULL;
}

const Token *board_token(const Board *board, LivingId id)
{
    ARRAY_EACH(token, board->tokens)
        if (SAME_ID(token->who.id, id))
            return token;
    return NULL;
}

void board_free(Board *board)
{
    arrfree(board->tokens);
    arrfree(board->moves);
}
