/* fight.c - the commands that work in a fight under any controller. */
#include <strings.h>

#include "fray/action/party.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/combat/daemon.h"
#include "fray/combat/queue.h"
#include "fray/combat/travel.h"
#include "fray/view/board.h"
#include "listing.h"
#include "matching.h"
#include "table.h"

static void attack(const CommandContext *context, char *argument)
{
    Living *target = *argument ? find_foe(context, argument) : opponent_of(context->actor);
    if (target)
        combat_attack(context->world, context->actor, target);
    else if (!*argument)
        say_usage(context, "kill");
}

static void assist(const CommandContext *context, char *argument)
{
    Living *ally = *argument ? find_living(context, argument) : NULL;
    if (ally || !*argument)
        action_assist(context->world, context->actor, ally);
}

static void flee(const CommandContext *context, char *argument)
{
    Direction way = direction_parse(argument);
    Living *actor = context->actor;
    if (*argument && way == NO_DIRECTION)
        say_usage(context, "flee");
    else if (actor->combat.fight && *argument && !room_exit_is_open(actor->room, way))
        SAY(context, WORDING("look.no_way"), .detail = DIRECTION_NAMES[way]);
    else
        combat_flee(context->world, actor, way);
}

static void wimpy(const CommandContext *context, char *argument)
{
    Living *actor = context->actor;
    int64_t health = actor->tactics.wimpy;
    if (strcasecmp(argument, "off") == 0) {
        health = 0;
    } else if (strcasecmp(argument, "on") == 0) {
        health = max32(1, actor->max_hp / 4);
    } else if (*argument && !parse_integer(argument, 0, actor->max_hp, &health)) {
        SAY(context, WORDING("wimpy.bad"));
        return;
    }
    if (health != actor->tactics.wimpy) {
        actor->tactics.wimpy = (int32_t)health;
        living_touch(context->world, actor);
    }
    SAY(context, health ? WORDING("wimpy.on") : WORDING("wimpy.off"), .amount = health);
}

static void list_queue(const CommandContext *context)
{
    const char **names = NULL;
    ARRAY_EACH(order, context->actor->combat.queue)
        arrput(names, order->name);
    say_names(context, WORDING("queue.list"), names);
    if (!names)
        SAY(context, WORDING("queue.empty"));
    arrfree(names);
}

static void queue(const CommandContext *context, char *argument)
{
    if (!*argument) {
        list_queue(context);
    } else if (text_abbreviates(argument, "clear")) {
        queue_clear(context->world, context->actor);
        SAY(context, WORDING("queue.cleared"));
    } else {
        say_usage(context, "queue");
    }
}

static bool is_fighting(const CommandContext *context, Living *living)
{
    return living->combat.fight;
}

/* NULL once it has said why. */
static Fight *find_fight(const CommandContext *context, const char *typed)
{
    int64_t number = 0;
    if (parse_integer(typed, 1, INT64_MAX, &number)) {
        Fight *fight = combat_find_fight(context->world, number);
        if (!fight)
            SAY(context, WORDING("watch.no_such_fight"), .amount = number);
        return fight;
    }
    Living *living = player_find(context->world, typed);
    if (!living)
        living = match_preferring(context, typed, is_fighting);
    if (!living)
        living = find_player(context, typed);
    if (living && !living->combat.fight)
        SAY(context, WORDING("watch.not_fighting"), .item = living->name);
    return living ? living->combat.fight : NULL;
}

static void watch(const CommandContext *context, char *argument)
{
    Living *actor = context->actor;
    if (!*argument || strcasecmp(argument, "off") == 0) {
        SAY(context, actor->player->watching ? WORDING("watch.ends") : WORDING("watch.whom"));
        fight_watch(actor, NULL);
        return;
    }
    Fight *fight = find_fight(context, argument);
    if (!fight)
        return;
    fight_watch(actor, fight);
    SAY(context, WORDING("watch.begins"), .amount = fight->number, .total = fight->round,
        .text = fight->room->def->title);
    Board board;
    if (fight_board(context->world, fight, NULL, &board))
        view_board(context->view, context->screen, &board, actor->id);
    else
        view_combatants(context->view, context->screen, fight);
    board_free(&board);
}

const Command FIGHT_COMMANDS[] = {
    {"kill", attack, 0, "k attack hit fight"},
    {"assist", assist, 0, "as"},
    {"flee", flee, 0, "f run"},
    {"wimpy", wimpy, WHILE_ASLEEP, NULL},
    {"queue", queue, 0, NULL},
    {"watch", watch, NOT_IN_FIGHT, NULL},
    {0},
};
