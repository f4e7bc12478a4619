/* names.h - finds what a builder names on the command line. */
#ifndef FRAY_SIM_NAMES_H
#define FRAY_SIM_NAMES_H

#include "fray/base/text.h"
#include "fray/world/content.h"

/* An id without its zone. */
const char *short_name(const char *id);

/* By full id, or by a short name that only one zone has or that the first start room's has. NULL
 * if there is none, and then `problem` says so and suggests a name; `others` (or NULL) ends with
 * NULL and holds more names to suggest from. */
const void *find_named(const Content *content, const Catalogue *catalogue, const char *what,
                       const char *typed, const char *const *others, Buffer *problem);

/* Adds "unknown WHAT 'typed'", with the suggestion if there is one. Always false. */
bool explain_unknown(const Suggestion *suggestion, const char *what, Buffer *problem);

/* Cuts "a,b" into copies of "a" and "b". The caller frees the array with arrfree(). */
const char **split_list(Arena *arena, const char *list);

#endif
