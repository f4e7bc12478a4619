#include "alias.h"

#include <stdio.h>

#include "arguments.h"
#include "listing.h"
#include "lookup.h"

const char *alias_find(const Living *player, const char *word)
{
    ARRAY_EACH(note, player->player->notes)
        if (*note->key == *NOTE_ALIAS && strncmp(note->key, NOTE_ALIAS, strlen(NOTE_ALIAS)) == 0 &&
            strcmp(note->key + strlen(NOTE_ALIAS), word) == 0)
            return note->value;
    return NULL;
}

static void add_word(Buffer *out, const char *words, int number)
{
    for (; number > 1; number--) {
        words += strcspn(words, " ");
        words += strspn(words, " ");
    }
    buffer_add(out, words, strcspn(words, " "));
}

bool alias_expand(Buffer *commands, const char *alias, const char *argument)
{
    bool placed = false;
    for (; *alias && commands->length <= MAX_COMMAND_LINE; alias++) {
        if (alias[0] == '$' && alias[1] == '*') {
            buffer_add_text(commands, argument);
            placed = true;
            alias++;
        } else if (alias[0] == '$' && alias[1] >= '1' && alias[1] <= '9') {
            add_word(commands, argument, *++alias - '0');
            placed = true;
        } else {
            buffer_add_byte(commands, *alias == ';' ? '\0' : *alias);
        }
    }
    if (!placed && *argument)
        buffer_format(commands, " %s", argument);
    bool fits = commands->length <= MAX_COMMAND_LINE;
    buffer_add_byte(commands, '\0');
    return fits;
}

typedef struct {
    char key[sizeof NOTE_ALIAS + MAX_WORD];
} AliasNote;

static AliasNote note_for(const char *name)
{
    AliasNote note;
    snprintf(note.key, sizeof note.key, NOTE_ALIAS "%s", name);
    return note;
}

static void show_alias(const CommandContext *context, const char *name)
{
    const char *commands = alias_find(context->actor, name);
    SAY(context, commands ? WORDING("alias.row") : WORDING("alias.unknown"), .item = name,
        .text = commands);
}

static void list_aliases(const CommandContext *context)
{
    const char **names = notes_beginning(context->actor, NOTE_ALIAS);
    ARRAY_EACH(name, names)
        show_alias(context, *name);
    if (!names)
        SAY(context, WORDING("alias.none"));
    arrfree(names);
}

static int count_commands(const char *commands)
{
    int count = 1;
    for (; *commands; commands++)
        count += *commands == ';';
    return count;
}

/* With these two kept back, a player can always undo an alias. */
static bool is_free_name(const CommandContext *context, const char *name)
{
    return strlen(name) <= MAX_WORD && *name != '@' && !is_command_mark(context->table, *name) &&
           !strchr(name, '\t') && strcmp(name, "alias") != 0 && strcmp(name, "unalias") != 0;
}

static void define_alias(const CommandContext *context, const char *name, const char *commands)
{
    Living *actor = context->actor;
    if (!is_free_name(context, name)) {
        SAY(context, WORDING("alias.bad_name"), .amount = MAX_WORD);
    } else if (strlen(commands) > MAX_ALIAS_LENGTH ||
               count_commands(commands) > MAX_ALIAS_COMMANDS) {
        SAY(context, WORDING("alias.too_long"), .amount = MAX_ALIAS_COMMANDS,
            .total = MAX_ALIAS_LENGTH);
    } else if (!alias_find(actor, name) && count_notes(actor, NOTE_ALIAS) >= MAX_ALIASES) {
        SAY(context, WORDING("alias.full"), .amount = MAX_ALIASES);
    } else {
        AliasNote note = note_for(name);
        player_set_note(context->world, actor, note.key, commands);
        SAY(context, WORDING("alias.set"), .item = name, .text = commands);
    }
}

static void set_alias(const CommandContext *context, char *argument)
{
    const char *name = argument_lower(argument_word(&argument));
    if (*argument)
        define_alias(context, name, argument);
    else if (*name)
        show_alias(context, name);
    else
        list_aliases(context);
}

static void unalias(const CommandContext *context, char *name)
{
    if (!alias_find(context->actor, argument_lower(name))) {
        SAY(context, WORDING("alias.unknown"), .item = name);
        return;
    }
    AliasNote note = note_for(name);
    player_set_note(context->world, context->actor, note.key, NULL);
    SAY(context, WORDING("alias.removed"), .item = name);
}

const Command ALIAS_COMMANDS[] = {
    {"alias", set_alias, WHILE_ASLEEP, NULL},
    {"unalias", unalias, WHILE_ASLEEP | NEEDS_ARGUMENT, NULL},
    {0},
};
