#include "fray/view/board_json.h"

#include "fray/base/collections.h"

json_t *battle_map_as_json(const BattleMap *map)
{
    json_t *walls = json_array();
    json_t *costs = json_array();
    for (Hex hex = {0}; hex.row < map->rows; hex.row++) {
        json_t *wall_row = json_array();
        json_t *cost_row = json_array();
        for (hex.column = 0; hex.column < map->columns; hex.column++) {
            json_array_append_new(wall_row, json_integer(map->ground[map_index(map, hex)].blocked));
            json_array_append_new(cost_row, json_integer(map_cost(map, hex)));
        }
        json_array_append_new(walls, wall_row);
        json_array_append_new(costs, cost_row);
    }
    return json_pack("{si si so so}", "columns", map->columns, "rows", map->rows, "walls", walls,
                     "costs", costs);
}

json_t *board_as_json(const Board *board, LivingId reader)
{
    json_t *tokens = json_array();
    ARRAY_EACH(token, board->tokens)
        json_array_append_new(
            tokens,
            json_pack("{si ss ss ss si si sb sb}", "number", token->number, "name", token->who.name,
                      "team", TEAM_NAMES[token->team], "hex", hex_name(token->at).text, "hp",
                      token->who.hp, "maxhp", token->who.max_hp, "you",
                      reader.handle.generation && SAME_ID(token->who.id, reader), "turn",
                      board->turn.handle.generation && SAME_ID(token->who.id, board->turn)));
    json_t *moves = json_array();
    ARRAY_EACH(move, board->moves)
        json_array_append_new(moves, json_pack("{ss si si}", "hex", hex_name(move->to).text, "cost",
                                               move->cost, "score", move->score));
    return json_pack("{so si so}", "tokens", tokens, "points", board->points, "moves", moves);
}
