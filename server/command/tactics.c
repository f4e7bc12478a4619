/* tactics.c - how a player stands, moves and defends in a fight, and what it is skilled at. */
#include "arguments.h"
#include "fray/combat/blow.h"
#include "fray/combat/fatigue.h"
#include "fray/combat/skill.h"
#include "fray/combat/standard.h"
#include "matching.h"
#include "table.h"

static const char *const DEFENCE_WORDINGS[DEFENCE_COUNT] = {
    [DEFENCE_AUTO] = WORDING("defend.auto"),
    [DEFENCE_PARRY] = WORDING("defend.parry"),
    [DEFENCE_DODGE] = WORDING("defend.dodge"),
    [DEFENCE_BLOCK] = WORDING("defend.block"),
};

static void defend(const CommandContext *context, char *argument)
{
    Living *actor = context->actor;
    int style = *argument ? argument_choice(argument, DEFENCE_NAMES) : (int)actor->tactics.defence;
    if (style < 0) {
        say_usage(context, "defend");
        return;
    }
    actor->tactics.defence = (Defence)style;
    living_touch(context->world, actor);
    SAY(context, DEFENCE_WORDINGS[style]);
    if (!can_defend_by(actor, (Defence)style))
        SAY(context,
            style == DEFENCE_PARRY ? WORDING("defend.no_weapon") : WORDING("defend.no_armour"));
}

static void advance(const CommandContext *context, char *argument)
{
    standard_order_step(context->world, context->actor, STEP_CLOSER);
}

static void retreat(const CommandContext *context, char *argument)
{
    standard_order_step(context->world, context->actor, STEP_BACK);
}

/* "rat north" or "north rat". Leaves `name` at the rest. */
static Direction take_direction(char **name)
{
    char *last = argument_last_word(*name);
    if (!last)
        return NO_DIRECTION;
    Direction direction = direction_parse(last);
    if (direction != NO_DIRECTION)
        return direction;
    direction = direction_parse(*name);
    *name = last;
    return direction;
}

static void shoot(const CommandContext *context, char *argument)
{
    Living *actor = context->actor;
    Living *near = match_living(context, actor->room, argument);
    if (near) {
        standard_shoot(context->world, actor, near, NO_DIRECTION);
        return;
    }
    Direction direction = take_direction(&argument);
    if (direction == NO_DIRECTION) {
        say_usage(context, "shoot");
        return;
    }
    Living *target = NULL;
    if (room_exit_is_open(actor->room, direction))
        target =
            match_living(context, room_beyond(context->world, actor->room, direction), argument);
    if (target)
        standard_shoot(context->world, actor, target, direction);
    else
        SAY(context, WORDING("shoot.unseen"), .text = argument,
            .detail = DIRECTION_NAMES[direction]);
}

static void list_skills(const CommandContext *context, char *argument)
{
    const World *world = context->world;
    const Living *actor = context->actor;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        SAY(context, WORDING("skills.line"), .detail = SKILL_TITLES[skill],
            .amount = actor->skills[skill],
            .item = RANK_NAMES[skill_rank(world, actor->skills[skill])]);
    SAY(context, WORDING("skills.cap"), .amount = skill_cap(world, actor));
    SAY(context, WORDING("skills.fatigue"), .amount = fatigue_now(world, actor).spent,
        .total = fatigue_limit(world, actor));
}

typedef struct {
    const char *command;
    const char *wordings[2]; /* off, on */
} Habit;

static const Habit AUTO_ATTACK = {"autoattack",
                                  {WORDING("autoattack.off"), WORDING("autoattack.on")}};
static const Habit AUTO_MOVE = {"automove", {WORDING("automove.off"), WORDING("automove.on")}};
static const Habit CONCEAL = {"conceal", {WORDING("conceal.off"), WORDING("conceal.on")}};

static void set_habit(const CommandContext *context, const char *argument, bool *setting,
                      Habit habit)
{
    int choice = argument_switch(argument, *setting);
    if (choice < 0) {
        say_usage(context, habit.command);
        return;
    }
    *setting = choice;
    living_touch(context->world, context->actor);
    SAY(context, habit.wordings[choice]);
}

static void auto_attack(const CommandContext *context, char *argument)
{
    set_habit(context, argument, &context->actor->tactics.auto_attack, AUTO_ATTACK);
}

static void auto_move(const CommandContext *context, char *argument)
{
    set_habit(context, argument, &context->actor->tactics.auto_move, AUTO_MOVE);
}

static void conceal(const CommandContext *context, char *argument)
{
    set_habit(context, argument, &context->actor->tactics.conceal_fatigue, CONCEAL);
}

void show_tactics(const CommandContext *context)
{
    const Tactics *tactics = &context->actor->tactics;
    SAY(context, AUTO_ATTACK.wordings[tactics->auto_attack]);
    SAY(context, AUTO_MOVE.wordings[tactics->auto_move]);
    SAY(context, CONCEAL.wordings[tactics->conceal_fatigue]);
    SAY(context, DEFENCE_WORDINGS[tactics->defence]);
    SAY(context, tactics->wimpy ? WORDING("wimpy.on") : WORDING("wimpy.off"),
        .amount = tactics->wimpy);
}

const Command TACTIC_COMMANDS[] = {
    {"defend", defend, 0, "defence defense"},
    {"advance", advance, ON_FEET, NULL},
    {"retreat", retreat, ON_FEET, NULL},
    {"shoot", shoot, ON_FEET | NEEDS_ARGUMENT, NULL},
    {"skills", list_skills, WHILE_ASLEEP, "fatigue"},
    {"autoattack", auto_attack, WHILE_ASLEEP, "auto-attack"},
    {"automove", auto_move, WHILE_ASLEEP, "auto-move"},
    {"conceal", conceal, WHILE_ASLEEP, NULL},
    {0},
};
