#include "lookup.h"

#include <ctype.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/special.h"
#include "listing.h"

/* A stronger claim on a word beats a weaker one. */
typedef enum { BY_PREFIX, BY_HABIT, BY_NAME } Strength;

typedef struct {
    const Command *command; /* NULL if the word is only the beginning of several */
    Strength strength;
} Entry;

/* Every word and prefix is entered ahead of time, so that a command costs one lookup. */
struct CommandTable {
    Arena arena;
    NameMap entries;
};

static void enter(CommandTable *table, const char *text, size_t length, Entry claim)
{
    const char *word = memcpy(arena_zeroed(&table->arena, length + 1), text, length);
    Entry *entry = name_map_get(&table->entries, word);
    if (!entry) {
        entry = arena_zeroed(&table->arena, sizeof *entry);
        *entry = claim;
        name_map_put(&table->entries, word, entry);
    } else if (claim.strength > entry->strength) {
        *entry = claim;
    } else if (entry->strength == BY_PREFIX && entry->command != claim.command) {
        entry->command = NULL;
    }
}

static void enter_command(CommandTable *table, const Command *command)
{
    size_t length = strlen(command->name);
    size_t habit = length;
    for (const char *word = command->also; word && *word; word += strspn(word, " ")) {
        size_t word_length = strcspn(word, " ");
        enter(table, word, word_length, (Entry){command, BY_NAME});
        if (word_length < habit && strncmp(word, command->name, word_length) == 0)
            habit = word_length;
        word += word_length;
    }
    enter(table, command->name, length, (Entry){command, BY_NAME});
    for (size_t prefix = 1; prefix < length && !(command->rules & IN_FULL); prefix++)
        enter(table, command->name, prefix,
              (Entry){command, prefix > habit ? BY_HABIT : BY_PREFIX});
}

CommandTable *command_table_create(void)
{
    CommandTable *table = memory_zeroed(sizeof *table);
    for (const CommandList *list = COMMAND_LISTS; list->commands; list++)
        for (const Command *command = list->commands; command->name; command++)
            enter_command(table, command);
    return table;
}

void command_table_destroy(CommandTable *table)
{
    name_map_clear(&table->entries);
    arena_free(&table->arena);
    free(table);
}

bool is_command_mark(const CommandTable *table, char character)
{
    return ispunct((unsigned char)character) &&
           name_map_get(&table->entries, (char[]){character, '\0'});
}

const char *meaning_name(Meaning meaning)
{
    if (meaning.command)
        return meaning.command->name;
    if (meaning.rule)
        return meaning.rule->name;
    return meaning.special ? meaning.special->id : NULL;
}

static const ControllerCommand *find_rule(const ControllerCommand *rules, const char *name)
{
    for (const ControllerCommand *rule = rules; rule && rule->name; rule++)
        if (strcmp(rule->name, name) == 0)
            return rule;
    return NULL;
}

const Controller *controller_with_command(const char *word)
{
    for (const Controller *const *controller = CONTROLLERS; *controller; controller++)
        if (find_rule((*controller)->commands, word))
            return *controller;
    return NULL;
}

static Meaning with_its_rule(const ControllerCommand *rules, const Command *command)
{
    return (Meaning){.command = command, .rule = find_rule(rules, command->name)};
}

/* False if `only` already holds something else. */
static bool offer(Meaning *only, Meaning meaning)
{
    const char *known = meaning_name(*only);
    if (!known)
        *only = meaning;
    return !known || strcmp(known, meaning_name(meaning)) == 0;
}

static Meaning by_prefix(const Living *actor, const ControllerCommand *rules, const Entry *entry,
                         const char *word)
{
    Meaning only = {0};
    bool unique = !entry || entry->command;
    if (entry && entry->command)
        only = with_its_rule(rules, entry->command);
    for (const ControllerCommand *rule = rules; rule && rule->name; rule++)
        if (text_abbreviates(word, rule->name))
            unique &= offer(&only, (Meaning){.rule = rule});
    ARRAY_EACH(special, specials_of(actor))
        if (text_abbreviates(word, (*special)->id))
            unique &= offer(&only, (Meaning){.special = *special});
    return unique ? only : (Meaning){0};
}

Meaning command_lookup(const CommandContext *context, const char *word)
{
    const ControllerCommand *rules = combat_controller_for(context->actor)->commands;
    const ControllerCommand *rule = find_rule(rules, word);
    const Entry *entry = name_map_get(&context->table->entries, word);
    if (rule && !(entry && entry->command && strcmp(entry->command->name, word) == 0))
        return (Meaning){.rule = rule};
    if (entry && entry->strength == BY_NAME)
        return with_its_rule(rules, entry->command);
    const SpecialDef *special = catalogue_find(&context->world->content->specials, word);
    if (special)
        return (Meaning){.special = special};
    if (entry && entry->strength == BY_HABIT)
        return with_its_rule(rules, entry->command);
    return by_prefix(context->actor, rules, entry, word);
}

static const char **names_at_hand(const Living *actor)
{
    const char **names = NULL;
    const ControllerCommand *rules = combat_controller_for(actor)->commands;
    for (const ControllerCommand *rule = rules; rule && rule->name; rule++)
        if (*rule->name)
            arrput(names, rule->name);
    for (const CommandList *list = COMMAND_LISTS; list->commands; list++)
        for (const Command *command = list->commands; command->name; command++)
            if (!find_rule(rules, command->name))
                arrput(names, command->name);
    ARRAY_EACH(special, specials_of(actor))
        arrput(names, (*special)->id);
    return names;
}

const char **commands_beginning(const CommandContext *context, const char *word)
{
    const char **names = names_at_hand(context->actor);
    for (ptrdiff_t i = arrlen(names); i-- > 0;)
        if (!text_abbreviates(word, names[i]))
            arrdelswap(names, i);
    sort_names(names);
    return names;
}

/* A short form, such as "eq", is near to too many words to be a fair guess. */
static void offer_synonym(void *suggestion, const char *word, void *entry)
{
    enum { SHORTEST = 4 };
    if (((Entry *)entry)->strength == BY_NAME && strlen(word) >= SHORTEST)
        suggestion_offer(suggestion, word);
}

void suggest_commands(const CommandContext *context, Suggestion *suggestion)
{
    const char **names = names_at_hand(context->actor);
    ARRAY_EACH(name, names)
        suggestion_offer(suggestion, *name);
    arrfree(names);
    if (!suggestion->best)
        name_map_each(&context->table->entries, offer_synonym, suggestion);
}
