/* lookup.h - what the first word of a line means to the player who typed it. */
#ifndef FRAY_COMMAND_LOOKUP_H
#define FRAY_COMMAND_LOOKUP_H

#include "fray/base/text.h"
#include "fray/combat/controller.h"
#include "table.h"

/* In bytes. No command or alias has a longer name. */
enum { MAX_WORD = 31 };

/* At most one of these is set, but that a rule comes with any common command of its name. */
typedef struct {
    const Command *command;
    const ControllerCommand *rule;
    const SpecialDef *special;
} Meaning;

/* `word` is in lower case. It means nothing if it is unknown or begins several commands. */
Meaning command_lookup(const CommandContext *context, const char *word);

/* The first built-in controller that declares a command of this name, or NULL. */
const Controller *controller_with_command(const char *word);

/* NULL if it means nothing. */
const char *meaning_name(Meaning meaning);

/* The names that `word` begins among all that the actor can type here, as a sorted array for the
 * caller to free. */
const char **commands_beginning(const CommandContext *context, const char *word);

void suggest_commands(const CommandContext *context, Suggestion *suggestion);

/* Whether the character is a command by itself, as ' is for `say`. */
bool is_command_mark(const CommandTable *table, char character);

#endif
