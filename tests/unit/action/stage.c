#include "stage.h"

#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/command/command.h"

typedef struct Stage Stage;

typedef struct {
    TextScreen screen;
    Buffer read;
    Stage *stage;
} Seat;

struct Stage {
    void *game_state;
    EventSink *remember;
    View *view;
    CommandTable *table;
    Seat **seats;
};

static void deliver(void *context, const Event *event)
{
    Stage *stage = context;
    Game *game = stage->game_state;
    stage->remember(game, event);
    view_deliver(stage->view, game->world, event);
}

Game *stage_begin(void **state, const char *lua)
{
    stage_end(state);
    Stage *stage = *state = memory_zeroed(sizeof *stage);
    Game *game = game_begin(&stage->game_state, lua);
    stage->view = view_create(game->content);
    stage->table = command_table_create();
    stage->remember = game->world->sink;
    game->world->sink = deliver;
    game->world->sink_context = stage;
    return game;
}

int stage_end(void **state)
{
    Stage *stage = *state;
    *state = NULL;
    if (stage && stage->view) {
        ((Game *)stage->game_state)->world->sink = NULL;
        view_destroy(stage->view);
        command_table_destroy(stage->table);
        game_end(&stage->game_state);
        ARRAY_EACH(seat, stage->seats) {
            buffer_free(&(*seat)->screen.text);
            buffer_free(&(*seat)->read);
            free(*seat);
        }
        arrfree(stage->seats);
    }
    free(stage);
    return 0;
}

Living *join(Game *game, const char *name)
{
    Stage *stage = game->world->sink_context;
    Seat *seat = memory_zeroed(sizeof *seat);
    *seat = (Seat){.screen = text_screen(), .stage = stage};
    arrput(stage->seats, seat);

    /* Nothing can be delivered to the player until it has its screen. */
    game->world->sink = NULL;
    Living *player = add_player(game, name);
    game->world->sink = deliver;
    player->client = seat;
    player_set_note(game->world, player, NOTE_WIDTH, "0");
    return player;
}

const char *unread(Living *player)
{
    Seat *seat = player->client;
    seat->read.length = 0;
    for (const char *byte = buffer_text(&seat->screen.text); *byte; byte++)
        if (*byte != '\r')
            buffer_add_byte(&seat->read, *byte);
    seat->screen.text.length = 0;
    return buffer_text(&seat->read);
}

const char *type(Living *player, const char *line)
{
    Seat *seat = player->client;
    Stage *stage = seat->stage;
    unread(player);
    command_run(&(CommandContext){.table = stage->table,
                                  .world = ((Game *)stage->game_state)->world,
                                  .view = stage->view,
                                  .actor = player,
                                  .screen = &seat->screen.screen},
                line);
    return unread(player);
}

bool text_is_as_wanted(const char *text, const char *part, bool wanted)
{
    bool as_wanted = (strstr(text, part) != NULL) == wanted;
    if (!as_wanted)
        print_error("\"%s\" should %sbe in:\n%s\n", part, wanted ? "" : "not ", text);
    return as_wanted;
}

Item *add_to_floor(Game *game, Room *room, const char *id)
{
    Item *item = item_create(game->world, definition_in(&game->content->items, id));
    item_put_in_room(game->world, item, room);
    return item;
}

int32_t count_list(const Item *items)
{
    int32_t count = 0;
    LIST_EACH(item, items)
        count++;
    return count;
}

void finish_fight(Game *game, const Living *living)
{
    for (int round = 0; living->combat.fight; round++) {
        assert_in_range(round, 0, 500);
        pass_rounds(game, 1);
    }
}
