/* sides.h - reads "rat x3 vs warrior level=2", and writes it back. What is read is kept in
 * `strings`. A function that returns false has added a sentence to `problem`. */
#ifndef FRAY_SIM_SIDES_H
#define FRAY_SIM_SIDES_H

#include "lineup.h"

bool sides_read(Trial *trial, char *const *words, Arena *strings, Buffer *problem);
void sides_free(Trial *trial);

/* For words that may only be traits. */
bool traits_read(Trait **traits, char *const *words, Arena *strings, Buffer *problem);

Entrant *side_copy(const Entrant *side);

/* With full ids. */
const char *side_title(const Entrant *side, const Recruit *recruits, Arena *strings);

#endif
