/* board.h - a picture of a fight that is fought on a map. It is plain data: a recording can keep
 * one and a client can draw one, with no fight at hand. It changes with EVENT_TURN and EVENT_STEP,
 * and as combatants join, leave and are hurt. */
#ifndef FRAY_COMBAT_BOARD_H
#define FRAY_COMBAT_BOARD_H

#include "fray/world/battle_map.h"
#include "fray/world/event.h"

enum { BEST_SCORE = 9 };

typedef struct {
    Role who;
    int32_t number; /* from 1: its mark on the map, which `attack NUMBER` takes */
    Team team;
    Hex at;
} Token;

/* A hex at which a move can end; `move NAME` goes there. Staying put is one, at no cost. */
typedef struct {
    Hex to;
    int32_t cost;  /* in action points */
    int32_t score; /* 0 to BEST_SCORE */
} BoardMove;

/* Plural fields are stb_ds arrays. The map and the names last until the end of the step. */
typedef struct Board {
    const BattleMap *map;
    Token *tokens;
    LivingId turn;    /* whose it is; zeroed between turns */
    int32_t points;   /* that are left in this turn */
    BoardMove *moves; /* the viewer's, best first: in this turn if it is theirs, or else the next */
} Board;

/* False, with `board` zeroed, unless the fight's controller has a board. With no viewer, or one who
 * is not on the map, there are no moves and it costs much less. It may be called from a sink. */
bool fight_board(const World *world, const Fight *fight, const Living *viewer, Board *board);

/* NULL if that living is not on the board. */
const Token *board_token(const Board *board, LivingId id);

void board_free(Board *board);

#endif
