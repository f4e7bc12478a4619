/* alias.h - players' own words for commands. What an alias stands for is never looked up as an
 * alias again, so none can loop or multiply. */
#ifndef FRAY_COMMAND_ALIAS_H
#define FRAY_COMMAND_ALIAS_H

#include "fray/command/command.h"

#define NOTE_ALIAS "alias." /* followed by its name */

enum { MAX_ALIASES = 50, MAX_ALIAS_LENGTH = 250, MAX_ALIAS_COMMANDS = 10 };

/* What the word, in lower case, stands for. NULL if it is no alias. */
const char *alias_find(const Living *player, const char *word);

/* Adds each command of the alias, with a NUL after it, as filled in with the argument. False if
 * together they would be longer than a line may be. */
bool alias_expand(Buffer *commands, const char *alias, const char *argument);

#endif
