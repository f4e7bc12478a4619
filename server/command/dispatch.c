#include <ctype.h>

#include "alias.h"
#include "listing.h"
#include "lookup.h"

typedef struct {
    char word[MAX_WORD + 2]; /* in lower case; one that is too long is cut, but still too long */
    char *argument;
} Line;

static char *trim(char *text)
{
    while (isblank((unsigned char)*text))
        text++;
    char *end = text + strlen(text);
    while (end > text && isblank((unsigned char)end[-1]))
        end--;
    *end = '\0';
    return text;
}

static void parse(Line *line, const CommandTable *table, char *text)
{
    while (isblank((unsigned char)*text))
        text++;
    size_t length = 0;
    if (*text == '@' || is_command_mark(table, *text)) {
        line->word[length++] = *text++;
    } else {
        for (; *text && !isblank((unsigned char)*text); text++)
            if (length <= MAX_WORD)
                line->word[length++] = (char)tolower((unsigned char)*text);
    }
    line->word[length] = '\0';
    line->argument = trim(text);
}

static void explain_unknown(const CommandContext *context, const char *word)
{
    const char **names = commands_beginning(context, word);
    const Controller *owner = controller_with_command(word);
    if (owner) {
        SAY(context, WORDING("command.other_rules"), .text = word, .detail = owner->name);
    } else if (arrlen(names) > 1) {
        say_names(context, WORDING("command.ambiguous"), names);
    } else if (arrlen(names)) {
        SAY(context, WORDING("command.in_full"), .detail = names[0]);
    } else {
        Suggestion suggestion = {.typed = word};
        suggest_commands(context, &suggestion);
        SAY(context, suggestion.best ? WORDING("command.mistyped") : WORDING("command.unknown"),
            .text = word, .detail = suggestion.best);
    }
    arrfree(names);
}

static const char *refusal_of(const Living *actor, unsigned rules)
{
    if (actor->posture == POSTURE_SLEEPING && !(rules & WHILE_ASLEEP))
        return WORDING("command.asleep");
    if (actor->posture != POSTURE_STANDING && rules & ON_FEET)
        return WORDING("command.not_on_feet");
    if (actor->combat.fight && rules & NOT_IN_FIGHT)
        return WORDING("command.in_fight");
    return NULL;
}

static unsigned rules_of(Meaning meaning)
{
    return meaning.command ? meaning.command->rules : 0;
}

static void perform_common(const CommandContext *context, const Command *command, char *argument)
{
    if (command->rules & NEEDS_ARGUMENT && !*argument)
        say_usage(context, command->name);
    else
        command->run(context, argument);
}

static void perform_rule(const CommandContext *context, Meaning meaning, char *argument)
{
    bool follows = meaning.command && meaning.rule->follows;
    if (follows)
        perform_common(context, meaning.command, argument);
    if (!meaning.rule->run(context->world, context->actor, argument) && meaning.command && !follows)
        perform_common(context, meaning.command, argument);
}

static void perform(const CommandContext *context, Meaning meaning, char *argument)
{
    const char *refusal = refusal_of(context->actor, rules_of(meaning));
    if (refusal)
        SAY(context, refusal);
    else if (meaning.rule)
        perform_rule(context, meaning, argument);
    else if (meaning.special)
        command_special(context, meaning.special, argument);
    else
        perform_common(context, meaning.command, argument);
}

/* False if nothing should follow it in the same alias. */
static bool run_line(const CommandContext *context, Line *line)
{
    if (*line->word == '@') {
        context->services->admin(context, line->argument);
        return false;
    }
    Meaning meaning = command_lookup(context, line->word);
    if (meaning_name(meaning)) {
        perform(context, meaning, line->argument);
        return !(rules_of(meaning) & WAITS);
    }
    if (*line->word)
        explain_unknown(context, line->word);
    return !*line->word;
}

static void run_each(const CommandContext *context, const Buffer *commands)
{
    LivingId actor = context->actor->id;
    for (char *text = commands->data, *next = NULL; text < commands->data + commands->length;
         text = next) {
        next = text + strlen(text) + 1;
        Line line;
        parse(&line, context->table, text);
        if (!run_line(context, &line))
            return;
        world_settle(context->world);
        if (!living_find(context->world, actor) || !context->actor->room)
            return;
    }
}

static void run_alias(const CommandContext *context, const char *alias, const char *argument)
{
    Buffer commands = {0};
    if (alias_expand(&commands, alias, argument))
        run_each(context, &commands);
    else
        SAY(context, WORDING("command.too_long"), .amount = MAX_COMMAND_LINE);
    buffer_free(&commands);
}

void command_run(const CommandContext *context, const char *line)
{
    char text[MAX_COMMAND_LINE + 1];
    size_t length = strlen(line);
    if (length > MAX_COMMAND_LINE) {
        SAY(context, WORDING("command.too_long"), .amount = MAX_COMMAND_LINE);
        return;
    }
    Line parsed;
    parse(&parsed, context->table, memcpy(text, line, length + 1));
    const char *alias = alias_find(context->actor, parsed.word);
    if (alias)
        run_alias(context, alias, parsed.argument);
    else
        run_line(context, &parsed);
    world_settle(context->world);
}
