#include "board_drawing.h"

#include <stdio.h>

#include "colour.h"
#include "fray/base/numbers.h"
#include "internal.h"

/* A hex is two lines of four characters between its slanting sides, which it shares. */
enum { INSIDE = 4, CELL_WIDTH = INSIDE + 1, CELL_HEIGHT = 2, MARGIN = 4 };
enum { MOST_COLUMNS = 25, MOST_ROWS = 11 };
enum {
    CANVAS_WIDTH = MARGIN + MOST_COLUMNS * CELL_WIDTH + 1,
    CANVAS_HEIGHT = MOST_ROWS * CELL_HEIGHT + 3 /* the letters, the top and the odd columns' drop */
};

typedef struct {
    char letter; /* 0 where nothing is drawn */
    uint8_t ink;
} Dot;

/* The part of the map that is shown. */
typedef struct {
    int32_t left, top, columns, rows;
    Dot dots[CANVAS_HEIGHT][CANVAS_WIDTH];
} Canvas;

TokenMark token_mark(const Token *token, LivingId reader)
{
    const char *brackets = token->team == TEAM_BLUE ? "()" : "[]";
    TokenMark mark;
    if (SAME_ID(token->who.id, reader))
        snprintf(mark.text, sizeof mark.text, "%c@%c", brackets[0], brackets[1]);
    else
        snprintf(mark.text, sizeof mark.text, "%c%d%c", brackets[0], token->number, brackets[1]);
    return mark;
}

static void write_at(Canvas *canvas, int32_t x, int32_t y, const char *text, Ink ink)
{
    for (; *text; text++)
        canvas->dots[y][x++] = (Dot){*text, (uint8_t)ink};
}

static int32_t x_of(const Canvas *canvas, Hex hex)
{
    return MARGIN + 1 + (hex.column - canvas->left) * CELL_WIDTH;
}

static int32_t y_of(const Canvas *canvas, Hex hex)
{
    return 2 + (hex.row - canvas->top) * CELL_HEIGHT + (hex.column & 1);
}

/* Replaces the hex's upper line, if the hex is shown. Text that is too long keeps its end. */
static void label(Canvas *canvas, Hex hex, const char *text, Ink ink)
{
    if (hex.column < canvas->left || hex.column >= canvas->left + canvas->columns ||
        hex.row < canvas->top || hex.row >= canvas->top + canvas->rows)
        return;
    int32_t length = (int32_t)strlen(text);
    int32_t shown = min32(length, INSIDE);
    Dot *inside = &canvas->dots[y_of(canvas, hex)][x_of(canvas, hex)];
    memset(inside, 0, INSIDE * sizeof *inside);
    write_at(canvas, x_of(canvas, hex) + (INSIDE - shown) / 2, y_of(canvas, hex),
             text + length - shown, ink);
}

static void draw_ground(Canvas *canvas, const BattleMap *map, Hex hex)
{
    static const struct {
        int x, y;
        const char *text;
    } WALLS[HEX_SIDE_COUNT] = {
        [HEX_N] = {0, -1, "____"}, [HEX_NE] = {INSIDE, 0, "\\"}, [HEX_SE] = {INSIDE, 1, "/"},
        [HEX_S] = {0, 1, "____"},  [HEX_SW] = {-1, 1, "\\"},     [HEX_NW] = {-1, 0, "/"},
    };
    for (HexSide side = 0; side < HEX_SIDE_COUNT; side++)
        if (map_has_wall(map, hex, side))
            write_at(canvas, x_of(canvas, hex) + WALLS[side].x, y_of(canvas, hex) + WALLS[side].y,
                     WALLS[side].text, INK_BOLD);
    if (map_is_impassable(map, hex))
        label(canvas, hex, "####", INK_PLAIN);
    else if (map_cost(map, hex) > 1)
        label(canvas, hex, (char[]){'~', (char)('0' + map_cost(map, hex)), '\0'}, INK_ORANGE);
    else
        label(canvas, hex, ".", INK_DIM);
}

static void draw_rulers(Canvas *canvas)
{
    for (int32_t i = 0; i < canvas->columns; i++) {
        Hex hex = {(int16_t)(canvas->left + i), 0};
        HexName name = hex_name(hex);
        name.text[strcspn(name.text, "1")] = '\0';
        write_at(canvas, x_of(canvas, hex) + 1, 0, name.text, INK_DIM);
    }
    for (int32_t i = 0; i < canvas->rows; i++) {
        Hex hex = {0, (int16_t)(canvas->top + i)};
        char number[sizeof "-32768"];
        snprintf(number, sizeof number, "%*d", MARGIN - 1, hex.row + 1);
        write_at(canvas, 0, y_of(canvas, hex), number, INK_DIM);
    }
}

static void draw_pieces(Canvas *canvas, const Drawing *drawing)
{
    ARRAY_EACH(move, drawing->board->moves) {
        char score[] = {(char)('0' + move->score), '\0'};
        HexName name = hex_name(move->to);
        label(canvas, move->to, drawing->scores ? score : name.text,
              move->score == BEST_SCORE ? INK_YELLOW : INK_GREEN);
    }
    ARRAY_EACH(token, drawing->board->tokens) {
        TokenMark mark = token_mark(token, drawing->reader);
        label(canvas, token->at, mark.text, token->team == TEAM_BLUE ? INK_CYAN : INK_RED);
    }
}

static void add_line(Buffer *marked, const Dot *dots)
{
    int32_t length = CANVAS_WIDTH;
    while (length && !dots[length - 1].letter)
        length--;
    Ink ink = INK_PLAIN;
    for (const Dot *dot = dots; dot < dots + length; dot++) {
        if (dot->letter && dot->ink != ink) {
            if (ink != INK_PLAIN)
                colour_add_mark(marked, INK_PLAIN);
            ink = (Ink)dot->ink;
            colour_add_mark(marked, ink);
        }
        buffer_add(marked, dot->letter ? &dot->letter : " ", 1);
    }
    if (ink != INK_PLAIN)
        colour_add_mark(marked, INK_PLAIN);
}

void board_draw(View *view, Screen *screen, const Drawing *drawing)
{
    const BattleMap *map = drawing->board->map;
    int32_t width = screen->width ? screen->width : DEFAULT_WIDTH;
    int32_t fitting = clamp32((width - MARGIN - 1) / CELL_WIDTH, 1, MOST_COLUMNS);
    Canvas canvas = {.columns = min32(map->columns, fitting), .rows = min32(map->rows, MOST_ROWS)};
    canvas.left =
        clamp32(drawing->focus.column - canvas.columns / 2, 0, map->columns - canvas.columns);
    canvas.top = clamp32(drawing->focus.row - canvas.rows / 2, 0, map->rows - canvas.rows);

    draw_rulers(&canvas);
    for (int32_t row = canvas.top; row < canvas.top + canvas.rows; row++)
        for (int32_t column = canvas.left; column < canvas.left + canvas.columns; column++)
            draw_ground(&canvas, map, (Hex){(int16_t)column, (int16_t)row});
    draw_pieces(&canvas, drawing);

    for (int32_t y = 0; y < CANVAS_HEIGHT; y++) {
        view->marked.length = 0;
        add_line(&view->marked, canvas.dots[y]);
        show_marked(view, screen, (Layout){.colour = screen->colour});
    }
}
