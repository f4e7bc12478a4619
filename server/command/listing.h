/* listing.h - shows an array of names. */
#ifndef FRAY_COMMAND_LISTING_H
#define FRAY_COMMAND_LISTING_H

#include "fray/command/command.h"

void sort_names(const char **names);

/* Says the wording with the names, between commas, as its {text}. Says nothing if there are none.
 */
void say_names(const CommandContext *context, const char *wording, const char *const *names);

#endif
