#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fray/action/game.h"
#include "fray/base/memory.h"
#include "fray/combat/audience.h"
#include "fray/combat/fight.h"
#include "fray/combat/travel.h"
#include "fray/script/loader.h"

static void note_witness(void *heard, Living *witness, const Event *event)
{
    arrput(((Heard *)heard)->witnesses, witness->id);
}

static const char *keep(Game *game, const char *text)
{
    return text ? arena_copy(&game->strings, text) : "";
}

static void remember(void *context, const Event *event)
{
    Game *game = context;
    Heard heard = {.kind = event->kind,
                   .time = game->world->now,
                   .wording = keep(game, event->wording),
                   .detail = keep(game, event->detail),
                   .item = keep(game, event->item),
                   .text = keep(game, event->text),
                   .actor = event->actor.id,
                   .target = event->target.id,
                   .fight = event->fight ? event->fight->number : 0,
                   .amount = event->amount,
                   .total = event->total};
    event_each_witness(game->world, event, note_witness, &heard);
    arrput(game->events, heard);
}

Content *load_or_fail(const char *lua)
{
    LoadReport report = {0};
    Content *content = content_load(&(ContentSource){.text = lua}, &report);
    ARRAY_EACH(fault, report.faults)
        print_error("%s\n", *fault);
    load_report_free(&report);
    assert_non_null(content);
    return content;
}

Game *game_begin(void **state, const char *lua)
{
    game_end(state);
    Content *content = load_or_fail(lua);
    Game *game = *state = memory_zeroed(sizeof *game);
    game->content = content;
    game->world = game_create(content, 1, ROUND_MS);
    game->world->sink = remember;
    game->world->sink_context = game;
    game_populate(game->world);
    forget_events(game);
    return game;
}

int game_end(void **state)
{
    Game *game = *state;
    if (game) {
        game_destroy(game->world);
        content_free(game->content);
        forget_events(game);
        free(game);
    }
    *state = NULL;
    return 0;
}

const void *definition_in(const Catalogue *catalogue, const char *id)
{
    static const char *const ZONES[] = {"test/", "", "rules/"};
    for (size_t i = 0; i < COUNT_OF(ZONES); i++) {
        char zoned[100];
        snprintf(zoned, sizeof zoned, "%s%s", ZONES[i], id);
        const void *definition = catalogue_find(catalogue, zoned);
        if (definition)
            return definition;
    }
    fail_msg("there is no \"%s\"", id);
    abort();
}

Room *room_called(const Game *game, const char *id)
{
    const RoomDef *def = definition_in(&game->content->rooms, id);
    return game->world->rooms[def->index];
}

Living *find_monster(const Game *game, const char *id)
{
    const MonsterDef *def = definition_in(&game->content->monsters, id);
    POOL_EACH(Living, living, &game->world->livings)
        if (living->def == def)
            return living;
    return NULL;
}

static Room *start_room(const Game *game)
{
    return game->world->rooms[game->content->start_rooms[0]->index];
}

static Living *average_player(Game *game, const char *name, const char *class_id)
{
    const ClassDef *class_def = definition_in(&game->content->classes, class_id);
    Living *player = player_create(game->world, name, class_def, start_room(game));
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        player->stats[stat] = 10;
    memcpy(player->skills, class_def->skills, sizeof player->skills);
    player->hp = player->max_hp = 100;
    player->client = game; /* only those with a client witness anything */
    return player;
}

Living *add_player(Game *game, const char *name)
{
    Living *player = average_player(game, name, "warrior");
    combat_enter(game->world, player, start_room(game), NULL);
    return player;
}

Living *add_player_of_class(Game *game, const char *name, const char *class_id)
{
    Living *player = average_player(game, name, class_id);
    living_outfit(game->world, player, player->player->class_def->gear);
    combat_enter(game->world, player, start_room(game), NULL);
    return player;
}

Living *add_monster(Game *game, const char *id)
{
    Living *monster = monster_create(game->world, definition_in(&game->content->monsters, id));
    combat_enter(game->world, monster, start_room(game), NULL);
    return monster;
}

Item *add_item(Game *game, Living *holder, const char *id)
{
    Item *item = item_create(game->world, definition_in(&game->content->items, id));
    item_give(game->world, item, holder);
    return item;
}

void pass_time(Game *game, Time ms)
{
    world_advance(game->world, game->world->now + ms);
}

void pass_rounds(Game *game, int32_t rounds)
{
    pass_time(game, rounds * game->world->round_ms);
}

int32_t count_events(const Game *game, EventKind kind)
{
    int32_t count = 0;
    ARRAY_EACH(heard, game->events)
        count += heard->kind == kind;
    return count;
}

int32_t count_wording(const Game *game, const char *wording)
{
    int32_t count = 0;
    ARRAY_EACH(heard, game->events)
        count += strcmp(heard->wording, wording) == 0;
    return count;
}

int32_t count_seen(const Game *game, const Living *witness, const char *wording)
{
    int32_t count = 0;
    ARRAY_EACH(heard, game->events)
        ARRAY_EACH(id, heard->witnesses)
            count += SAME_ID(*id, witness->id) && strcmp(heard->wording, wording) == 0;
    return count;
}

const Heard *last_event(const Game *game, EventKind kind)
{
    for (ptrdiff_t i = arrlen(game->events) - 1; i >= 0; i--)
        if (game->events[i].kind == kind)
            return &game->events[i];
    fail_msg("there was no \"%s\" event", EVENT_KIND_NAMES[kind]);
    abort();
}

void forget_events(Game *game)
{
    ARRAY_EACH(heard, game->events)
        arrfree(heard->witnesses);
    arrfree(game->events);
    arena_free(&game->strings);
}

void assert_probability(int64_t hits, int64_t trials, double probability)
{
    double error = (double)hits - probability * (double)trials;
    double variance = (double)trials * probability * (1 - probability);
    if (trials <= 0 || error * error > 4.5 * 4.5 * variance)
        fail_msg("%lld of %lld is %.4f, not %.4f", (long long)hits, (long long)trials,
                 (double)hits / (double)trials, probability);
}
