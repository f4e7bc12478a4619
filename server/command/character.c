/* character.c - the commands that show the actor's own state. */
#include "arguments.h"
#include "describe.h"
#include "fray/action/items.h"
#include "fray/combat/fatigue.h"
#include "fray/world/party.h"
#include "table.h"

static bool carries_anything(const Living *living)
{
    LIST_EACH(item, living->items)
        if (item->slot == SLOT_NONE)
            return true;
    return false;
}

static void inventory(const CommandContext *context, char *argument)
{
    const Living *actor = context->actor;
    SAY(context,
        carries_anything(actor) ? WORDING("inventory.heading") : WORDING("inventory.empty"));
    view_items(context->view, context->screen, actor->items);
    SAY(context, WORDING("inventory.gold"), .amount = actor->gold);
}

static bool has_equipment(const Living *living)
{
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (living->equipment[slot])
            return true;
    return false;
}

static void equipment(const CommandContext *context, char *argument)
{
    SAY(context,
        has_equipment(context->actor) ? WORDING("equipment.heading") : WORDING("equipment.empty"));
    describe_equipment(context, context->actor);
}

static void show_exp(const CommandContext *context)
{
    const Tuning *tuning = world_tuning(context->world);
    const Living *actor = context->actor;
    int64_t exp = actor->player->exp;
    int64_t needed = exp_for_level(tuning, actor->level + 1) - exp;
    SAY(context,
        actor->level < tuning->level.max && needed > 0 ? WORDING("score.exp")
                                                       : WORDING("score.exp_at_top"),
        .amount = exp, .total = needed);
}

static void show_abilities(const CommandContext *context)
{
    Buffer list = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int32_t modifier = living_modifier(context->actor, stat);
        if (stat)
            view_add_phrase(context->view, &list, &(Event){.wording = WORDING("word.comma")});
        view_add_phrase(context->view, &list,
                        &(Event){.wording = modifier > 0   ? WORDING("score.strong")
                                            : modifier < 0 ? WORDING("score.weak")
                                                           : WORDING("score.average"),
                                 .detail = STAT_NAMES[stat],
                                 .amount = context->actor->stats[stat],
                                 .total = modifier});
    }
    SAY(context, WORDING("score.abilities"), .text = buffer_text(&list));
    buffer_free(&list);
}

static void score(const CommandContext *context, char *argument)
{
    const World *world = context->world;
    const Living *actor = context->actor;
    SAY(context, WORDING("score.heading"), .item = actor->name, .amount = actor->level,
        .detail = actor->player->class_def->id);
    SAY(context, WORDING("score.health"));
    SAY(context, WORDING("score.fatigue"), .amount = fatigue_now(world, actor).spent,
        .total = fatigue_limit(world, actor));
    show_exp(context);
    SAY(context, WORDING("score.gold"), .amount = actor->gold);
    SAY(context, WORDING("score.load"), .amount = actor->load, .total = carry_limit(world, actor));
    show_abilities(context);
    describe_effects(context, actor, WORDING("score.effects"));
    if (actor->combat.target)
        SAY(context, WORDING("score.fighting"), .target = role_of(actor->combat.target));
    if (actor->posture != POSTURE_STANDING)
        SAY(context, WORDING("score.posture"), .detail = POSTURE_NAMES[actor->posture]);
    if (actor->stealth)
        SAY(context, WORDING("score.hidden"));
}

typedef enum { SPAN_FIGHT, SPAN_PARTY, SPAN_LIFETIME } Span;

/* The others' tallies take in a fight only once it is over, so these add what is still running. */
static Tally with_current_fight(const World *world, Tally sum, const Living *living)
{
    const CombatState *combat = &living->combat;
    if (combat->fight) {
        tally_add(&sum, &combat->tally);
        sum.fighting_ms += world->now - combat->joined_at;
    }
    return sum;
}

static void show_tally(const CommandContext *context, const char *title, Tally tally)
{
    Buffer name = {0};
    view_add_phrase(context->view, &name, &(Event){.wording = title});
    SAY(context, WORDING("stats.row"), .detail = buffer_text(&name), .tally = &tally);
    buffer_free(&name);
}

static void show_fight(const CommandContext *context)
{
    const Living *actor = context->actor;
    if (actor->combat.fight)
        show_tally(context, WORDING("stats.this_fight"),
                   with_current_fight(context->world, (Tally){0}, actor));
    else
        show_tally(context, WORDING("stats.last_fight"), actor->player->last_fight);
}

static void show_party(const CommandContext *context, const Party *party)
{
    Tally sum = party->tally;
    ARRAY_EACH(member, party->members)
        sum = with_current_fight(context->world, sum, *member);
    show_tally(context, WORDING("stats.party"), sum);
}

static void stats(const CommandContext *context, char *argument)
{
    static const char *const SPANS[] = {"fight", "party", "lifetime", NULL};
    const Living *actor = context->actor;
    bool all = !*argument;
    int span = argument_choice(argument, SPANS);
    if (!all && span < 0) {
        say_usage(context, "stats");
        return;
    }
    if (span == SPAN_PARTY && !actor->party) {
        SAY(context, WORDING("stats.no_party"));
        return;
    }
    SAY(context, WORDING("stats.heading"));
    if (all || span == SPAN_FIGHT)
        show_fight(context);
    if ((all || span == SPAN_PARTY) && actor->party)
        show_party(context, actor->party);
    if (all || span == SPAN_LIFETIME)
        show_tally(context, WORDING("stats.lifetime"),
                   with_current_fight(context->world, actor->player->lifetime, actor));
}

const Command CHARACTER_COMMANDS[] = {
    {"score", score, WHILE_ASLEEP, "sc hp"},
    {"inventory", inventory, WHILE_ASLEEP, "i"},
    {"equipment", equipment, WHILE_ASLEEP, "eq"},
    {"stats", stats, WHILE_ASLEEP, NULL},
    {0},
};
