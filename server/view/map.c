#include <stdlib.h>

#include "colour.h"
#include "fray/base/numbers.h"
#include "fray/world/room.h"
#include "internal.h"

/* The map reaches this many rooms from its centre, and each takes a cell of this size. */
enum { REACH_X = 4, REACH_Y = 3, CELL_WIDTH = 4, CELL_HEIGHT = 2 };
enum {
    COLUMNS = 2 * REACH_X + 1,
    ROWS = 2 * REACH_Y + 1,
    CANVAS_WIDTH = COLUMNS * CELL_WIDTH + 1,
    CANVAS_HEIGHT = ROWS * CELL_HEIGHT + 1
};

static const struct {
    int x, y;
    char line; /* 0 for a direction that leaves the plane */
} STEPS[DIRECTION_COUNT] = {
    [NORTH] = {0, -1, '|'},     [EAST] = {1, 0, '-'},       [SOUTH] = {0, 1, '|'},
    [WEST] = {-1, 0, '-'},      [NORTHEAST] = {1, -1, '/'}, [NORTHWEST] = {-1, -1, '\\'},
    [SOUTHEAST] = {1, 1, '\\'}, [SOUTHWEST] = {-1, 1, '/'},
};

typedef struct {
    const Room *room;
    int x, y; /* from the centre */
} Place;

typedef struct {
    Place places[COLUMNS * ROWS]; /* nearest first */
    size_t count;
    char canvas[CANVAS_HEIGHT][CANVAS_WIDTH];
} Map;

/* Worlds need not be flat: a room goes where it is first reached, if that cell is free. */
static void add_place(Map *map, Place place)
{
    for (size_t i = 0; i < map->count; i++) {
        const Place *known = &map->places[i];
        if (known->room == place.room || (known->x == place.x && known->y == place.y))
            return;
    }
    map->places[map->count++] = place;
}

static void survey(Map *map, const World *world, const Room *centre, int reach_x)
{
    add_place(map, (Place){centre, 0, 0});
    for (size_t i = 0; i < map->count; i++) {
        Place from = map->places[i];
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Place to = {room_beyond(world, from.room, way), from.x + STEPS[way].x,
                        from.y + STEPS[way].y};
            if (room_exit_is_open(from.room, way) && abs(to.x) <= reach_x && abs(to.y) <= REACH_Y)
                add_place(map, to);
        }
    }
}

static char symbol_of(Place place)
{
    const ExitDef *exits = place.room->def->exits;
    if (!place.x && !place.y)
        return '@';
    if (exits[UP].to)
        return exits[DOWN].to ? '%' : '^';
    return exits[DOWN].to ? 'v' : ' ';
}

static void draw_place(Map *map, Place place)
{
    int x = (place.x + REACH_X) * CELL_WIDTH + CELL_WIDTH / 2;
    int y = (place.y + REACH_Y) * CELL_HEIGHT + CELL_HEIGHT / 2;
    map->canvas[y][x - 1] = '[';
    map->canvas[y][x] = symbol_of(place);
    map->canvas[y][x + 1] = ']';
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!STEPS[way].line || !place.room->def->exits[way].to)
            continue;
        char *link = &map->canvas[y + STEPS[way].y][x + STEPS[way].x * CELL_WIDTH / 2];
        if (!room_exit_is_open(place.room, way))
            *link = '+';
        else if (*link == ' ')
            *link = STEPS[way].line;
        else if (*link != STEPS[way].line && *link != '+')
            *link = 'X';
    }
}

static int left_edge(const Map *map)
{
    int edge = 0;
    for (size_t i = 0; i < map->count; i++)
        edge = min32(edge, map->places[i].x);
    return (edge + REACH_X) * CELL_WIDTH;
}

static void add_row(Buffer *marked, const char *row, int length)
{
    while (length && row[length - 1] == ' ')
        length--;
    for (int x = 0; x < length; x++) {
        if (row[x] == '@') {
            colour_add_mark(marked, INK_YELLOW);
            buffer_add_byte(marked, '@');
            colour_add_mark(marked, INK_PLAIN);
        } else {
            buffer_add_byte(marked, row[x]);
        }
    }
}

static void draw_map(View *view, Screen *screen, const World *world, const Room *room)
{
    int columns = screen->width ? (screen->width - 1) / CELL_WIDTH : COLUMNS;
    Map map = {0};
    memset(map.canvas, ' ', sizeof map.canvas);
    survey(&map, world, room, min32(REACH_X, (columns - 1) / 2));
    for (size_t i = 0; i < map.count; i++)
        draw_place(&map, map.places[i]);

    int left = left_edge(&map);
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        view->marked.length = 0;
        add_row(&view->marked, &map.canvas[y][left], CANVAS_WIDTH - left);
        show_marked(view, screen, (Layout){.colour = screen->colour});
    }
    VIEW_SAY(view, screen, WORDING("map.key"));
}

static void tell_onward(View *view, Screen *screen, const Room *from, Direction first,
                        const Room *next)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const RoomDef *to = next->def->exits[way].to;
        if (room_exit_is_open(next, way) && to != from->def)
            VIEW_SAY(view, screen, WORDING("map.two_steps"), .detail = DIRECTION_NAMES[first],
                     .item = DIRECTION_NAMES[way], .text = to->title);
    }
}

static void tell_map(View *view, Screen *screen, const World *world, const Room *room)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Room *next = room_beyond(world, room, way);
        if (room_exit_is_open(room, way)) {
            VIEW_SAY(view, screen, WORDING("map.one_step"), .detail = DIRECTION_NAMES[way],
                     .text = next->def->title);
            tell_onward(view, screen, room, way, next);
        } else if (next) {
            VIEW_SAY(view, screen, WORDING("map.closed"), .detail = DIRECTION_NAMES[way]);
        }
    }
}

void view_map(View *view, Screen *screen, const World *world, const Room *room)
{
    VIEW_SAY(view, screen, WORDING("map.title"), .text = room->def->title);
    (screen->screen_reader ? tell_map : draw_map)(view, screen, world, room);
}
