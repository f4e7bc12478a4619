/* why.c - a player's last blow given and taken, term by term. */
#include <stdlib.h>

#include "fray/combat/blow.h"
#include "table.h"

typedef struct {
    const char *wording; /* its name; NULL ends a list */
    int32_t value;
} Term;

/* "die 57 + range 48 - fatigue 3". The first term is always there, and the others unless zero. */
static void say_sum(const CommandContext *context, const Term *terms, Event line)
{
    Buffer sum = {0};
    for (const Term *term = terms; term->wording; term++) {
        if (term != terms && !term->value)
            continue;
        if (term != terms)
            buffer_add_text(&sum, term->value < 0 ? " - " : " + ");
        view_add_phrase(context->view, &sum,
                        &(Event){.wording = term->wording,
                                 .amount = term == terms ? term->value : abs(term->value)});
    }
    line.text = buffer_text(&sum);
    view_say(context->view, context->screen, &line);
    buffer_free(&sum);
}

static void explain_to_hit(const CommandContext *context, const BlowTerms *blow)
{
    const struct ToHit *roll = &blow->to_hit;
    const Term terms[] = {
        {WORDING("why.term.d100"), roll->die},
        {WORDING("why.term.range"), roll->range},
        {WORDING("why.term.general"), roll->general},
        {WORDING("why.term.size"), roll->size},
        {WORDING("why.term.position"), roll->position},
        {WORDING("why.term.special"), roll->special},
        {WORDING("why.term.two_weapons"), roll->weapons},
        {WORDING("why.term.reach"), roll->reach},
        {WORDING("why.term.fatigue"), roll->fatigue},
        {WORDING("why.term.surprise"), roll->surprise},
        {0},
    };
    say_sum(context, terms,
            (Event){.wording = WORDING("why.to_hit"),
                    .amount = roll->total,
                    .total = world_tuning(context->world)->standard.to_hit.threshold});
}

static void explain_contest(const CommandContext *context, const struct Contest *roll,
                            const char *stat, const char *circumstance, Event line)
{
    const Term terms[] = {
        {WORDING("why.term.d20"), roll->die},
        {WORDING("why.term.skill"), roll->skill},
        {stat, roll->stat},
        {WORDING("why.term.general"), roll->general},
        {circumstance, roll->circumstance},
        {WORDING("why.term.weight"), roll->weight},
        {WORDING("why.term.fatigue"), roll->fatigue},
        {0},
    };
    line.amount = roll->total;
    say_sum(context, terms, line);
}

static void explain_attack_and_defence(const CommandContext *context, const BlowTerms *blow)
{
    explain_contest(context, &blow->attack,
                    blow->spell ? WORDING("why.term.int") : WORDING("why.term.str"),
                    WORDING("why.term.technique"), (Event){.wording = WORDING("why.attack")});
    if (blow->style == DEFENCE_AUTO)
        SAY(context, blow->unaware ? WORDING("why.unaware") : WORDING("why.undefended"));
    else
        explain_contest(
            context, &blow->defence, WORDING("why.term.dex"), WORDING("why.term.style"),
            (Event){.wording = WORDING("why.defence"), .detail = DEFENCE_NAMES[blow->style]});
}

static void explain_damage(const CommandContext *context, const BlowTerms *blow)
{
    const struct Wound *wound = &blow->damage;
    const Term terms[] = {
        {blow->spell ? WORDING("why.term.spell") : WORDING("why.term.weapon"), wound->weapon},
        {WORDING("why.term.base"), wound->base},
        {WORDING("why.term.critical"), wound->critical},
        {WORDING("why.term.margin"), wound->margin},
        {WORDING("why.term.special"), wound->extra},
        {WORDING("why.term.block"), wound->block},
        {WORDING("why.term.armour"), wound->armour},
        {WORDING("why.term.least"), wound->least},
        {WORDING("why.term.hook"), wound->hook},
        {0},
    };
    SAY(context, blow->critical ? WORDING("why.critical") : WORDING("why.location"),
        .detail = LOCATION_NAMES[blow->location], .amount = blow->critical_percent,
        .total = blow->margin);
    say_sum(context, terms, (Event){.wording = WORDING("why.damage"), .amount = wound->total});
}

static void explain(const CommandContext *context, const RememberedBlow *blow, const char *heading)
{
    static const char *const OUTCOMES[] = {
        [BLOW_MISSED] = WORDING("why.missed"),
        [BLOW_DEFENDED] = WORDING("why.defended"),
        [BLOW_THROUGH_BLOCK] = WORDING("why.through_block"),
        [BLOW_LANDED] = WORDING("why.landed"),
    };
    const BlowTerms *terms = &blow->terms;
    Buffer how = {0};
    if (*blow->weapon)
        view_add_phrase(context->view, &how,
                        &(Event){.wording = terms->off_hand ? WORDING("why.with_off_hand")
                                                            : WORDING("why.with"),
                                 .item = blow->weapon});
    SAY(context, heading, .item = blow->opponent, .text = buffer_text(&how),
        .detail = REACH_NAMES[terms->distance]);
    buffer_free(&how);

    explain_to_hit(context, terms);
    if (terms->outcome != BLOW_MISSED)
        explain_attack_and_defence(context, terms);
    if (terms->outcome == BLOW_LANDED || terms->outcome == BLOW_THROUGH_BLOCK)
        explain_damage(context, terms);
    SAY(context, terms->lucky ? WORDING("why.lucky") : OUTCOMES[terms->outcome]);
}

static void why(const CommandContext *context, char *argument)
{
    const CombatState *combat = &context->actor->combat;
    if (combat->last_given)
        explain(context, combat->last_given, WORDING("why.given"));
    if (combat->last_taken)
        explain(context, combat->last_taken, WORDING("why.taken"));
    if (!combat->last_given && !combat->last_taken)
        SAY(context, WORDING("why.none"));
}

const Command WHY_COMMANDS[] = {
    {"why", why, WHILE_ASLEEP, NULL},
    {0},
};
