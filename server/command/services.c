/* services.c - paying healers and trainers. */
#include "arguments.h"
#include "fray/combat/special.h"
#include "table.h"
#include "traders.h"

void list_healing(const CommandContext *context)
{
    EACH_TRADER(healer, context, TRADE_HEALER) {
        const HealerDef *def = healer->def->healer;
        SAY(context, def->price ? WORDING("healer.prices") : WORDING("healer.prices_free"),
            .target = role_of(healer), .amount = def->price,
            .total = healing_price(def, context->actor));
    }
}

void list_lessons(const CommandContext *context)
{
    const Living *pupil = context->actor;
    EACH_TRADER(trainer, context, TRADE_TRAINER) {
        const TrainerDef *def = trainer->def->trainer;
        SAY(context, WORDING("trainer.heading"), .target = role_of(trainer));
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            int32_t result = lesson_result(context->world, def, pupil, skill);
            if (def->teaches[skill])
                SAY(context,
                    result > pupil->skills[skill] ? WORDING("trainer.row")
                                                  : WORDING("trainer.row_learnt"),
                    .detail = SKILL_NAMES[skill], .total = result,
                    .amount = lesson_price(def, result));
        }
    }
}

/* NULL unless the actor has a special that this command's name hides. */
static const SpecialDef *own_healing(const Living *actor)
{
    ARRAY_EACH(special, specials_of(actor))
        if (strcmp((*special)->id, "heal") == 0)
            return *special;
    return NULL;
}

static void heal(const CommandContext *context, char *argument)
{
    const SpecialDef *spell = own_healing(context->actor);
    if (spell &&
        (*argument || context->actor->combat.fight || !first_trader(context, TRADE_HEALER))) {
        command_special(context, spell, argument);
        return;
    }
    Living *healer = find_trader(context, TRADE_HEALER);
    if (healer)
        action_buy_healing(context->world, context->actor, healer);
}

static void train(const CommandContext *context, char *argument)
{
    Living *best = find_trader(context, TRADE_TRAINER);
    if (!best)
        return;
    int skill = argument_choice(argument_word(&argument), SKILL_NAMES);
    if (skill < 0) {
        list_lessons(context);
        return;
    }
    EACH_TRADER(trainer, context, TRADE_TRAINER) {
        if (trainer->def->trainer->teaches[skill] > best->def->trainer->teaches[skill])
            best = trainer;
    }
    action_train(context->world, context->actor, best, (Skill)skill);
}

const Command SERVICE_COMMANDS[] = {
    {"heal", heal, 0, NULL},
    {"train", train, 0, "practice"},
    {0},
};
