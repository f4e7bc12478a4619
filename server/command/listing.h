/* listing.h - gathers and shows arrays of names. */
#ifndef FRAY_COMMAND_LISTING_H
#define FRAY_COMMAND_LISTING_H

#include "fray/command/command.h"

void sort_names(const char **names);

/* Says the wording with the names, between commas, as its {text}. Says nothing if there are none.
 */
void say_names(const CommandContext *context, const char *wording, const char *const *names);

/* What follows the prefix in each of the player's notes that has it, as a sorted array for the
 * caller to free. */
const char **notes_beginning(const Living *player, const char *prefix);
ptrdiff_t count_notes(const Living *player, const char *prefix);

#endif
