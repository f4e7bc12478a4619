/* controller.c - the controller whose rules are a world file's functions. */
#include "api/api.h"
#include "fray/combat/blow.h"
#include "fray/combat/daemon.h"
#include "run/run.h"

typedef enum { ANSWER_NONE, ANSWER_NO, ANSWER_YES, ANSWER_FAILED } Answer;

typedef struct {
    ScriptRef method;
    Fight *fight;
    Living *victim, *killer;
    Answer answer;
} Question;

static const ScriptedController *rules_of(const Fight *fight)
{
    return CONTAINER_OF(fight->controller, const ScriptedController, controller);
}

static void call_method(lua_State *lua, void *context)
{
    Question *question = context;
    push_ref(lua, question->method);
    push_fight(lua, question->fight);
    push_living(lua, question->victim);
    push_living(lua, question->killer);
    lua_call(lua, 3, 1);
    if (!lua_isnil(lua, 1))
        question->answer = lua_toboolean(lua, 1) ? ANSWER_YES : ANSWER_NO;
}

static Answer ask(World *world, Question question, bool queues_actions)
{
    if (!question.method)
        return ANSWER_NONE;
    Script *script = world->content->script;
    Buffer error = {0};
    Terms terms = {
        .dice = &question.fight->dice, .queues_actions = queues_actions, .error = &error};
    if (!script_run(script, world, terms, call_method, &question)) {
        buffer_format(&error, " (in controller \"%s\")", question.fight->controller->name);
        script_log_fault(script, buffer_text(&error));
        question.answer = ANSWER_FAILED;
    }
    buffer_free(&error);
    return question.answer;
}

/* A halt leaves no grudge, so a fight whose rules have failed does not start again by itself. */
static Answer ask_or_halt(World *world, Fight *fight, ScriptRef method)
{
    Answer answer = ask(world, (Question){.method = method, .fight = fight}, false);
    if (answer == ANSWER_FAILED && !fight->over)
        combat_halt_fight(world, fight);
    return answer;
}

static bool evaluate_start(World *world, Fight *fight)
{
    Question question = {.method = rules_of(fight)->evaluate_start, .fight = fight};
    Answer answer = ask(world, question, true);
    return answer == ANSWER_YES || answer == ANSWER_NONE;
}

static Time next_round(World *world, Fight *fight)
{
    ask_or_halt(world, fight, rules_of(fight)->next_round);
    /* Even under rules that take no turns, leaving and attacking again brings no round forward. */
    ARRAY_EACH(member, fight->members)
        if ((*member)->combat.next_turn_at <= world->now)
            (*member)->combat.next_turn_at = world->now + world->round_ms;
    return ROUND_DONE;
}

static bool evaluate_end(World *world, Fight *fight)
{
    return ask_or_halt(world, fight, rules_of(fight)->evaluate_end) == ANSWER_YES ||
           fight_has_no_hostilities(world, fight);
}

/* Nobody dies of a fault in the rule that might have spared them. */
static bool defeat(World *world, Living *victim, Living *killer)
{
    Fight *fight = victim->combat.fight;
    Question question = {
        .method = rules_of(fight)->spares, .fight = fight, .victim = victim, .killer = killer};
    Answer answer = ask(world, question, true);
    if (answer == ANSWER_FAILED)
        combat_halt_fight(world, fight);
    return answer == ANSWER_YES || answer == ANSWER_FAILED;
}

/* There is no footwork: everyone is at the distance that suits their weapon. */
static int32_t strike(World *world, Living *attacker, Living *target, const Strike *how)
{
    return blow_strike(world, attacker, target, &(Position){.distance = preferred_reach(attacker)},
                       how);
}

static bool outlasts_reload(World *world, Fight *fight)
{
    const Controller *successor =
        catalogue_find(&world->content->controllers, fight->controller->name);
    fight->controller = successor ? successor : fight->controller;
    return successor;
}

const ScriptedController SCRIPTED_CONTROLLER = {.controller = {
                                                    .evaluate_start = evaluate_start,
                                                    .next_round = next_round,
                                                    .evaluate_end = evaluate_end,
                                                    .strike = strike,
                                                    .defeat = defeat,
                                                    .outlasts_reload = outlasts_reload,
                                                }};

bool controller_is_scripted(const Controller *controller)
{
    return controller->next_round == next_round;
}
