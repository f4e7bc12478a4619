/* pattern.c - tries the same alternatives as Lua's matcher, in the same order, but can be stopped.
 * Where Lua would refuse a pattern, this gives up and leaves the message to Lua. */
#include <ctype.h>

#include "sandbox/sandbox.h"

/* The first two are Lua's own. */
enum { MAX_CAPTURES = 32, MAX_NESTING = 200, STEPS_PER_CHECK = 4096 };
enum { STILL_OPEN = -1, A_POSITION = -2 };

typedef struct {
    const char *start;
    ptrdiff_t length;
} Capture;

typedef struct {
    lua_State *lua;
    const char *text, *text_end, *pattern_end;
    Capture captures[MAX_CAPTURES];
    int capture_count, nesting;
    size_t steps;
    bool refused;
} Rehearsal;

static void count_steps(Rehearsal *run, size_t steps)
{
    run->steps += steps;
    if (run->steps >= STEPS_PER_CHECK) {
        run->steps = 0;
        sandbox_check_limits(run->lua);
    }
}

static const char *give_up(Rehearsal *run)
{
    run->refused = true;
    return NULL;
}

static bool is_in_class(unsigned char byte, unsigned char letter)
{
    static const char LETTERS[] = "acdglpsuwx";
    static int (*const TESTS[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *found = letter ? strchr(LETTERS, tolower(letter)) : NULL;
    if (!found && tolower(letter) != 'z')
        return byte == letter;
    bool inside = found ? TESTS[found - LETTERS](byte) != 0 : byte == 0;
    return inside != (isupper(letter) != 0);
}

/* From just after the "[" to the "]". */
static bool is_in_set(unsigned char byte, const char *set, const char *end)
{
    bool wanted = *set != '^';
    for (const unsigned char *at = (const unsigned char *)set + !wanted;
         at < (const unsigned char *)end; at++) {
        bool found = byte == *at;
        if (*at == '%') {
            found = is_in_class(byte, *++at);
        } else if (at[1] == '-' && at + 2 < (const unsigned char *)end) {
            found = at[0] <= byte && byte <= at[2];
            at += 2;
        }
        if (found)
            return wanted;
    }
    return !wanted;
}

/* An atom matches one byte: a, ., %d or [a-z]. NULL if it has no end. */
static const char *end_of_atom(Rehearsal *run, const char *atom)
{
    const char *end = atom + (*atom == '%' ? 2 : 1);
    if (*atom == '[') {
        end += *end == '^';
        do
            end += *end == '%' ? 2 : 1;
        while (end < run->pattern_end && *end != ']');
        end++;
    }
    count_steps(run, (size_t)(end - atom));
    return end <= run->pattern_end ? end : give_up(run);
}

static bool atom_matches(Rehearsal *run, const char *at, const char *atom, const char *end)
{
    count_steps(run, (size_t)(end - atom));
    if (at >= run->text_end)
        return false;
    if (*atom == '%')
        return is_in_class((unsigned char)*at, (unsigned char)atom[1]);
    if (*atom == '[')
        return is_in_set((unsigned char)*at, atom + 1, end - 1);
    return *atom == '.' || *atom == *at;
}

/* This and the functions that it calls return where the match ends, or NULL. */
static const char *match_rest(Rehearsal *run, const char *at, const char *pattern);

static const char *match_most(Rehearsal *run, const char *least, const char *atom, const char *end)
{
    size_t count = 0;
    while (atom_matches(run, least + count, atom, end))
        count++;
    const char *matched = NULL;
    do
        matched = match_rest(run, least + count, end + 1);
    while (!matched && !run->refused && count--);
    return matched;
}

static const char *match_fewest(Rehearsal *run, const char *at, const char *atom, const char *end)
{
    const char *matched = NULL;
    do
        matched = match_rest(run, at, end + 1);
    while (!matched && !run->refused && atom_matches(run, at++, atom, end));
    return matched;
}

static const char *open_capture(Rehearsal *run, const char *at, const char *pattern)
{
    if (run->capture_count == MAX_CAPTURES)
        return give_up(run);
    bool is_position = pattern[1] == ')';
    run->captures[run->capture_count++] = (Capture){at, is_position ? A_POSITION : STILL_OPEN};
    const char *matched = match_rest(run, at, pattern + 1 + is_position);
    run->capture_count -= !matched;
    return matched;
}

static const char *close_capture(Rehearsal *run, const char *at, const char *pattern)
{
    int open = run->capture_count - 1;
    while (open >= 0 && run->captures[open].length != STILL_OPEN)
        open--;
    if (open < 0)
        return give_up(run);
    run->captures[open].length = at - run->captures[open].start;
    const char *matched = match_rest(run, at, pattern + 1);
    if (!matched)
        run->captures[open].length = STILL_OPEN;
    return matched;
}

/* Each of these three moves `*pattern` past its item. */

static const char *skip_balanced(Rehearsal *run, const char *at, const char **pattern)
{
    const char *pair = *pattern + 2;
    if (pair + 2 > run->pattern_end)
        return give_up(run);
    *pattern = pair + 2;
    if (at >= run->text_end || *at != pair[0])
        return NULL;
    for (size_t open = 1; ++at < run->text_end; count_steps(run, 1)) {
        if (*at != pair[1])
            open += *at == pair[0];
        else if (--open == 0)
            return at + 1;
    }
    return NULL;
}

static const char *skip_frontier(Rehearsal *run, const char *at, const char **pattern)
{
    const char *set = *pattern + 2;
    *pattern = *set == '[' ? end_of_atom(run, set) : give_up(run);
    if (!*pattern)
        return NULL;
    unsigned char before = at == run->text ? 0 : (unsigned char)at[-1];
    bool crosses = !is_in_set(before, set + 1, *pattern - 1) &&
                   is_in_set((unsigned char)*at, set + 1, *pattern - 1);
    return crosses ? at : NULL;
}

static const char *skip_captured(Rehearsal *run, const char *at, const char **pattern)
{
    int index = (*pattern)[1] - '1';
    *pattern += 2;
    if (index < 0 || index >= run->capture_count || run->captures[index].length == STILL_OPEN)
        return give_up(run);
    Capture capture = run->captures[index];
    if (capture.length == A_POSITION || capture.length > run->text_end - at)
        return NULL;
    count_steps(run, (size_t)capture.length);
    return memcmp(capture.start, at, (size_t)capture.length) == 0 ? at + capture.length : NULL;
}

/* An item with alternatives tries the rest of the pattern too, and moves `*pattern` to its end. */
static const char *match_atom(Rehearsal *run, const char *at, const char **pattern)
{
    const char *atom = *pattern;
    const char *end = end_of_atom(run, atom);
    if (!end)
        return NULL;
    bool matches = atom_matches(run, at, atom, end);
    bool is_optional = *end == '*' || *end == '?' || *end == '-';
    *pattern = end + is_optional;
    if (!matches)
        return is_optional ? at : NULL;
    if (!is_optional && *end != '+')
        return at + 1;
    const char *matched = *end == '?'   ? match_rest(run, at + 1, end + 1)
                          : *end == '-' ? match_fewest(run, at, atom, end)
                                        : match_most(run, at + (*end == '+'), atom, end);
    if (*end == '?' && !matched && !run->refused)
        return at;
    *pattern = run->pattern_end;
    return matched;
}

static const char *match_items(Rehearsal *run, const char *at, const char *pattern)
{
    while (at && pattern != run->pattern_end) {
        count_steps(run, 1);
        if (*pattern == '(')
            return open_capture(run, at, pattern);
        if (*pattern == ')')
            return close_capture(run, at, pattern);
        if (*pattern == '$' && pattern + 1 == run->pattern_end)
            return at == run->text_end ? at : NULL;
        if (*pattern == '%' && pattern[1] == 'b')
            at = skip_balanced(run, at, &pattern);
        else if (*pattern == '%' && pattern[1] == 'f')
            at = skip_frontier(run, at, &pattern);
        else if (*pattern == '%' && isdigit((unsigned char)pattern[1]))
            at = skip_captured(run, at, &pattern);
        else
            at = match_atom(run, at, &pattern);
    }
    return at;
}

static const char *match_rest(Rehearsal *run, const char *at, const char *pattern)
{
    if (run->nesting > MAX_NESTING)
        return give_up(run);
    run->nesting++;
    const char *matched = match_items(run, at, pattern);
    run->nesting--;
    return matched;
}

size_t pattern_rehearse(lua_State *lua, const PatternSearch *search)
{
    Rehearsal run = {.lua = lua,
                     .text = search->text,
                     .text_end = search->text + search->length,
                     .pattern_end = search->pattern + search->pattern_length};
    bool anchored = search->may_anchor && *search->pattern == '^';
    const char *last_end = NULL;
    size_t matches = 0;
    const char *at = search->text + search->start;
    while (at <= run.text_end && !run.refused && (lua_Integer)matches < search->most_matches) {
        count_steps(&run, 1);
        run.capture_count = 0;
        const char *end = match_rest(&run, at, search->pattern + anchored);
        bool is_new = end && end != last_end;
        matches += is_new;
        if (anchored)
            break;
        last_end = is_new ? end : last_end;
        at = is_new ? end : at + 1;
    }
    return matches;
}
