/* board.c - the words that go with a board: who is where, and what the reader can do. */
#include "fray/view/board.h"

#include <stdlib.h>

#include "board_drawing.h"
#include "fray/base/numbers.h"
#include "internal.h"

enum { MOST_TOKENS_LISTED = 12, MOST_MOVES_SPOKEN = 8 };

static Hex focus_of(const Board *board, LivingId reader)
{
    const Token *token = board_token(board, reader);
    if (!token)
        token = board_token(board, board->turn);
    if (!token && arrlen(board->tokens))
        token = board->tokens;
    return token ? token->at
                 : (Hex){(int16_t)(board->map->columns / 2), (int16_t)(board->map->rows / 2)};
}

static void add_remark(View *view, Event remark)
{
    view_add_phrase(view, &view->list, &remark);
}

/* What else there is to say of a token, as seen from the reader's own, if there is one. */
static const char *remarks_on(View *view, const Board *board, const Token *token, const Token *own)
{
    view->list.length = 0;
    if (own && own != token) {
        add_remark(view, (Event){.wording = WORDING("board.bearing"),
                                 .amount = hex_distance(own->at, token->at),
                                 .detail = HEX_SIDE_NAMES[hex_bearing(own->at, token->at)]});
        if (!map_has_sight(board->map, own->at, token->at))
            add_remark(view, (Event){.wording = WORDING("board.out_of_sight")});
    }
    if (map_gives_cover(board->map, token->at))
        add_remark(view, (Event){.wording = WORDING("board.in_cover")});
    if (SAME_ID(token->who.id, board->turn))
        add_remark(view, (Event){.wording = WORDING("board.has_turn"), .amount = board->points});
    return buffer_text(&view->list);
}

static int lowest_first(const void *left, const void *right)
{
    return compare64(*(const int64_t *)left, *(const int64_t *)right);
}

/* Nearest first. */
static void list_tokens(View *view, Screen *screen, const Drawing *drawing)
{
    const Board *board = drawing->board;
    const Token *own = board_token(board, drawing->reader);
    int32_t count = (int32_t)arrlen(board->tokens);
    int64_t *order = NULL;
    for (int32_t i = 0; i < count; i++)
        arrput(order, (int64_t)hex_distance(drawing->focus, board->tokens[i].at) * count + i);
    if (order)
        qsort(order, (size_t)count, sizeof *order, lowest_first);

    for (int32_t i = 0; i < min32(count, MOST_TOKENS_LISTED); i++) {
        const Token *token = &board->tokens[order[i] % count];
        TokenMark mark = token_mark(token, drawing->reader);
        HexName place = hex_name(token->at);
        Event row = {.wording = WORDING("board.token"),
                     .actor = token->who,
                     .item = mark.text,
                     .amount = token->number,
                     .container = TEAM_NAMES[token->team],
                     .detail = place.text,
                     .text = remarks_on(view, board, token, own)};
        view_say_as(view, screen, &row, drawing->reader);
    }
    if (count > MOST_TOKENS_LISTED)
        VIEW_SAY(view, screen, WORDING("list.more"), .amount = count - MOST_TOKENS_LISTED);
    arrfree(order);
}

static void tell_surroundings(View *view, Screen *screen, const BattleMap *map, Hex hex)
{
    view->list.length = 0;
    for (HexSide side = 0; side < HEX_SIDE_COUNT; side++) {
        Hex beyond = hex_neighbour(hex, side);
        Event remark = {.detail = HEX_SIDE_NAMES[side]};
        if (!map_contains(map, beyond))
            remark.wording = WORDING("board.edge");
        else if (map_has_wall(map, hex, side))
            remark.wording = WORDING("board.wall");
        else if ((remark.amount = map_cost(map, beyond)) > 1)
            remark.wording = WORDING("board.rough");
        if (remark.wording)
            add_remark(view, remark);
    }
    VIEW_SAY(view, screen, view->list.length ? WORDING("board.around") : WORDING("board.all_open"),
             .text = buffer_text(&view->list));
}

static void show_board(View *view, Screen *screen, const Drawing *drawing)
{
    const Board *board = drawing->board;
    const Token *own = board_token(board, drawing->reader);
    if (!screen->screen_reader) {
        board_draw(view, screen, drawing);
    } else if (!own) {
        HexName last =
            hex_name((Hex){(int16_t)(board->map->columns - 1), (int16_t)(board->map->rows - 1)});
        VIEW_SAY(view, screen, WORDING("board.size"), .detail = last.text);
    }
    list_tokens(view, screen, drawing);
    if (screen->screen_reader && own)
        tell_surroundings(view, screen, board->map, own->at);
}

void view_board(View *view, Screen *screen, const Board *board, LivingId reader)
{
    show_board(view, screen, &(Drawing){board, reader, focus_of(board, reader), false});
}

/* One line for the moves from `first` on that have its score. Returns the next move. */
static const BoardMove *list_equal_moves(View *view, Screen *screen, const BoardMove *first,
                                         const BoardMove *end)
{
    view->list.length = 0;
    const BoardMove *move = first;
    for (; move < end && move->score == first->score; move++) {
        HexName name = hex_name(move->to);
        if (move > first)
            buffer_add_span(&view->list, view->grammar.comma);
        add_remark(view, (Event){.wording = !move->cost             ? WORDING("board.stay")
                                            : screen->screen_reader ? WORDING("board.move_told")
                                                                    : WORDING("board.move"),
                                 .detail = name.text,
                                 .amount = move->cost});
    }
    VIEW_SAY(view, screen, WORDING("board.score"), .amount = first->score,
             .text = buffer_text(&view->list));
    return move;
}

void view_board_moves(View *view, Screen *screen, const Board *board, LivingId reader)
{
    int32_t count = (int32_t)arrlen(board->moves);
    int32_t listed = screen->screen_reader ? min32(count, MOST_MOVES_SPOKEN) : count;
    if (!screen->screen_reader)
        board_draw(view, screen, &(Drawing){board, reader, focus_of(board, reader), true});
    VIEW_SAY(view, screen, WORDING("board.moves"), .amount = count);
    for (const BoardMove *move = board->moves; move && move < board->moves + listed;)
        move = list_equal_moves(view, screen, move, board->moves + listed);
    if (count == listed)
        return;
    view->list.length = 0;
    for (int32_t i = listed; i < count; i++) {
        HexName name = hex_name(board->moves[i].to);
        view_add_separator(view, &view->list, (size_t)(i - listed), (size_t)(count - listed));
        buffer_add_text(&view->list, name.text);
    }
    VIEW_SAY(view, screen, WORDING("board.other_moves"), .text = buffer_text(&view->list));
}
