/* Three players type lines in the bundled world, and all that they read is safe for a terminal.
 * A line that begins with # directs the play: see DIRECTIONS. */
#include "fray/command/command.h"
#include "command/table.h"
#include "fray/action/game.h"
#include "fray/base/text.h"
#include "fray/combat/controller.h"
#include "fray/combat/travel.h"
#include "fray/script/loader.h"
#include "fray/view/view.h"
#include "fray/world/item.h"
#include "fray/world/player.h"
#include "fuzz.h"

enum { PLAYERS = 3, ROUND_MS = 2000, MOST_LINES = 200, LONGEST_WAIT = 5 };

static const char *const NAMES[PLAYERS] = {"Ann", "Bob", "Cy"};

typedef struct {
    World *world;
    Living *players[PLAYERS];
    TextScreen screens[PLAYERS];
    size_t actor;
} Play;

static Content *content;
static View *view;
static CommandTable *table;

/* What the mutator builds lines from. Both are stb_ds arrays. */
static const char **openings, **operands;

/* Any text chooses something, so that a mutated direction still directs. */
static size_t choose(const char *text, size_t count)
{
    REQUIRE(count);
    return byte_sum((Bytes){text, strlen(text)}) % count;
}

static const void *choose_definition(const Catalogue *catalogue, const char *id)
{
    const void *named = catalogue_find(catalogue, id);
    return named ? named : catalogue->all[choose(id, arrlenu(catalogue->all))];
}

static void act_as(Play *play, const char *name)
{
    int named = text_index_of(name, (const char *const[]){NAMES[0], NAMES[1], NAMES[2], NULL});
    play->actor = named >= 0 ? (size_t)named : choose(name, PLAYERS);
}

static void pass_rounds(Play *play, const char *text)
{
    Time rounds = 1 + (Time)choose(text, LONGEST_WAIT);
    world_advance(play->world, play->world->now + rounds * ROUND_MS);
}

static void go_to(Play *play, const char *id)
{
    const RoomDef *room = choose_definition(&content->rooms, id);
    combat_move(play->world, play->players[play->actor], play->world->rooms[room->index],
                NO_DIRECTION);
}

static void make_item(Play *play, const char *id)
{
    Item *item = item_create(play->world, choose_definition(&content->items, id));
    item_put_in_room(play->world, item, play->players[play->actor]->room);
}

static void make_monster(Play *play, const char *id)
{
    Living *monster = monster_create(play->world, choose_definition(&content->monsters, id));
    combat_enter(play->world, monster, play->players[play->actor]->room, NULL);
}

static const struct {
    const char *opening;
    void (*run)(Play *play, const char *operand);
} DIRECTIONS[] = {
    {"#as", act_as},      {"#wait", pass_rounds},     {"#goto", go_to},
    {"#item", make_item}, {"#monster", make_monster},
};

static void ignore(const CommandContext *context) {}
static void ignore_text(const CommandContext *context, const char *text) {}
static void ignore_replay(const CommandContext *context, int64_t number, bool paused) {}

static const CommandServices SERVICES = {.save = ignore,
                                         .quit = ignore,
                                         .admin = ignore_text,
                                         .change_password = ignore,
                                         .list_fights = ignore_text,
                                         .start_replay = ignore_replay};

static void run_line(Play *play, const char *line)
{
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        size_t length = strlen(DIRECTIONS[i].opening);
        if (strncmp(line, DIRECTIONS[i].opening, length) == 0) {
            DIRECTIONS[i].run(play, line + length + strspn(line + length, " "));
            world_settle(play->world);
            return;
        }
    }
    CommandContext context = {.table = table,
                              .services = &SERVICES,
                              .world = play->world,
                              .view = view,
                              .actor = play->players[play->actor],
                              .screen = &play->screens[play->actor].screen};
    command_run(&context, line);
    view_prompt(view, context.screen, context.actor);
}

static void deliver(void *world, const Event *event)
{
    view_deliver(view, world, event);
}

static void begin(Play *play)
{
    World *world = play->world = game_create(content, 1, ROUND_MS);
    world->sink = deliver;
    world->sink_context = world;
    game_populate(world);
    Room *start = world->rooms[content->start_rooms[0]->index];
    for (size_t i = 0; i < PLAYERS; i++) {
        Living *player = player_create(world, NAMES[i], content->classes.all[i], start);
        player_roll(world, player);
        player->gold = 1000;
        player->level = 1 + 4 * (int32_t)i;
        play->players[i] = player;
        play->screens[i] = text_screen();
        player->client = &play->screens[i].screen;
        screen_configure(player->client, player);
        combat_enter(world, player, start, NULL);
    }
    world_settle(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Play play = {0};
    begin(&play);
    Bytes input = {(const char *)data, size};
    for (int count = 0; input.length && count < MOST_LINES; count++) {
        Bytes typed = take_until(&input, '\n');
        Buffer line = {0};
        text_add_printable(&line, typed.data, typed.length);
        run_line(&play, buffer_text(&line));
        buffer_free(&line);
    }
    game_destroy(play.world);
    for (size_t i = 0; i < PLAYERS; i++) {
        check_screen(&play.screens[i].text);
        buffer_free(&play.screens[i].text);
    }
    return 0;
}

static void learn_operands(const char *words)
{
    for (char *rest = arena_copy(&content->arena, words); rest;)
        arrput(operands, strsep(&rest, " "));
}

static void learn_opening(void *context, const char *name, void *value)
{
    arrput(openings, name);
    arrput(operands, name);
}

static void learn_words(void)
{
    for (const CommandList *list = COMMAND_LISTS; list->commands; list++)
        for (const Command *command = list->commands; command->name; command++)
            learn_opening(NULL, command->name, NULL);
    for (const Controller *const *controller = CONTROLLERS; *controller; controller++)
        for (const ControllerCommand *rule = (*controller)->commands; rule && rule->name; rule++)
            learn_opening(NULL, rule->name, NULL);
    name_map_each(&content->specials.by_id, learn_opening, NULL);
    for (size_t i = 0; i < 4 * COUNT_OF(DIRECTIONS); i++)
        arrput(openings, DIRECTIONS[i % COUNT_OF(DIRECTIONS)].opening);

    ARRAY_EACH(monster, content->monsters.all)
        learn_operands(((const MonsterDef *)*monster)->keywords);
    ARRAY_EACH(item, content->items.all)
        learn_operands(((const ItemDef *)*item)->keywords);
    for (int weight = 0; weight < 4; weight++)
        learn_operands("ann bob cy me all all. 2. corpse gold from in to on off 0 1 2 -1 "
                       "2147483647 f9 ; $1 $* {red}");
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    content = load_content(&(ContentSource){.folder = FRAY_ROOMS});
    view = view_create(content);
    table = command_table_create();
    learn_words();
    return 0;
}

static const char *any_of(Dice *dice, const char **words)
{
    return words[dice_die(dice, (int32_t)arrlen(words)) - 1];
}

/* Commands are found by hash, which gives libFuzzer nothing to follow. So half of the mutations put
 * in a line of the game's own words. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Dice dice = {seed};
    if (dice_chance(&dice, 50))
        return LLVMFuzzerMutate(data, size, room);

    Buffer line = {0};
    buffer_add_text(&line, any_of(&dice, openings));
    for (int32_t left = dice_between(&dice, 0, 3); left > 0; left--)
        buffer_format(&line, " %s", any_of(&dice, operands));
    buffer_add_byte(&line, '\n');

    size_t at = (size_t)dice_between(&dice, 0, (int32_t)size);
    while (at && data[at - 1] != '\n')
        at--;
    if (size + line.length <= room) {
        memmove(data + at + line.length, data + at, size - at);
        memcpy(data + at, line.data, line.length);
        size += line.length;
    }
    buffer_free(&line);
    return size;
}
