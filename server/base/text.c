#include "fray/base/text.h"

#include <ctype.h>
#include <strings.h>
#include <utf8proc.h>

#include "fray/base/numbers.h"

enum { INVALID = -1, LONGEST_SUGGESTION = 63 };

/* Steps over one character, or over one byte if it is INVALID. */
static int32_t next_character(const char **text, const char *end)
{
    int32_t character = INVALID;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, end - *text, &character);
    *text += length > 0 ? length : 1;
    return character;
}

static bool begins(const char *typed, size_t typed_length, const char *word, size_t word_length)
{
    const char *typed_end = typed + typed_length;
    const char *word_end = word + word_length;
    while (typed < typed_end && word < word_end) {
        int32_t a = next_character(&typed, typed_end);
        int32_t b = next_character(&word, word_end);
        if (a != b && utf8proc_tolower(a) != utf8proc_tolower(b))
            return false;
    }
    return typed == typed_end;
}

bool text_abbreviates(const char *typed, const char *word)
{
    return *typed && begins(typed, strlen(typed), word, strlen(word));
}

/* Moves to the next word and returns its length, which is 0 at the end. */
static size_t next_word(const char **text)
{
    *text += strspn(*text, " ");
    return strcspn(*text, " ");
}

static bool begins_a_keyword(const char *typed, size_t typed_length, const char *keywords)
{
    for (size_t length = 0; (length = next_word(&keywords)); keywords += length)
        if (begins(typed, typed_length, keywords, length))
            return true;
    return false;
}

bool text_matches_keywords(const char *typed, const char *keywords)
{
    bool matched = false;
    for (size_t length = 0; (length = next_word(&typed)); typed += length) {
        matched = begins_a_keyword(typed, length, keywords);
        if (!matched)
            break;
    }
    return matched;
}

int text_index_of(const char *name, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (strcasecmp(name, names[i]) == 0)
            return i;
    return -1;
}

void text_add_list(Buffer *out, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        buffer_format(out, "%s%s", i ? ", " : "", names[i]);
}

bool text_is_plain(const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (bytes[i] < ' ' || bytes[i] > '~')
            return false;
    return true;
}

bool text_is_digits(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

bool text_is_utf8(const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;)
        if (next_character(&bytes, end) == INVALID)
            return false;
    return true;
}

bool text_is_printable(int32_t character)
{
    if (character == INVALID)
        return false;
    const utf8proc_property_t *property = utf8proc_get_property(character);
    switch (property->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_PDI:
        return false;
    default:
        return property->category != UTF8PROC_CATEGORY_CC &&
               property->category != UTF8PROC_CATEGORY_ZL &&
               property->category != UTF8PROC_CATEGORY_ZP;
    }
}

void text_add_printable(Buffer *out, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        const char *start = bytes;
        if (text_is_printable(next_character(&bytes, end)))
            buffer_add(out, start, (size_t)(bytes - start));
        else
            buffer_add_byte(out, '?');
    }
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, changes and swaps of neighbours each count as one. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    int32_t cost[LONGEST_SUGGESTION + 1][LONGEST_SUGGESTION + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (!i || !j) {
                cost[i][j] = (int32_t)(i + j);
                continue;
            }
            int32_t best = min32(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = min32(best, cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = min32(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return (size_t)cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    size_t typed_length = strlen(suggestion->typed);
    size_t length = strlen(candidate);
    size_t tolerance = typed_length < 5 ? 1 : typed_length < 12 ? 2 : 3;
    if (typed_length > LONGEST_SUGGESTION || length > LONGEST_SUGGESTION ||
        length > typed_length + tolerance || typed_length > length + tolerance)
        return;
    size_t distance = edit_distance(suggestion->typed, typed_length, candidate, length);
    if (distance <= tolerance && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}
