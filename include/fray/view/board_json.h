/* board_json.h - a board as JSON, for GMCP and for recordings. Each returns a new reference. */
#ifndef FRAY_VIEW_BOARD_JSON_H
#define FRAY_VIEW_BOARD_JSON_H

#include <jansson.h>

#include "fray/combat/board.h"

/* `walls` and `costs` have a list for each row; a wall has a bit for each HexSide. */
json_t *battle_map_as_json(const BattleMap *map);

/* All but the map. A zeroed reader is an onlooker. */
json_t *board_as_json(const Board *board, LivingId reader);

#endif
