/* text.h - matching and cleaning of what people type. Text is UTF-8. */
#ifndef FRAY_BASE_TEXT_H
#define FRAY_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "fray/base/buffer.h"

/* Whether `typed` is not empty and begins `word`, in any case. */
bool text_abbreviates(const char *typed, const char *word);

/* Whether each word of `typed` begins some word of `keywords`, in any case. */
bool text_matches_keywords(const char *typed, const char *keywords);

/* The index of `name` in a list that ends with NULL, in any case; -1 if absent. */
int text_index_of(const char *name, const char *const *names);

/* Adds such a list as "north, east, south". */
void text_add_list(Buffer *out, const char *const *names);

/* Whether it is one or more of 0 to 9, and nothing else. */
bool text_is_digits(const char *text);

bool text_is_utf8(const char *bytes, size_t length);

/* Whether it is all printable ASCII, which needs no cleaning. */
bool text_is_plain(const char *bytes, size_t length);

/* Whether text_add_printable() would keep this code point. */
bool text_is_printable(int32_t character);

/* Adds text that is safe on one line of a terminal or log: control characters, line separators,
 * direction overrides and invalid bytes each become '?'. */
void text_add_printable(Buffer *out, const char *bytes, size_t length);

/* Finds what a mistyped word was meant to be: set `typed`, offer each candidate, read `best`. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while nothing is close */
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

#endif
