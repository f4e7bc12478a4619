#include "wrap.h"

#include <endian.h>
#include <utf8proc.h>

#include "colour.h"
#include "fray/base/inlining.h"
#include "fray/base/text.h"

enum { HANGING_INDENT = 2 };

/* As much of a line as fits. */
typedef struct {
    const char *end;
    size_t columns;
    bool ascii; /* nothing but printable ASCII and colour */
} Fit;

typedef struct {
    size_t length, columns;
} Character;

static bool is_plain(char byte)
{
    return byte >= ' ' && byte <= '~';
}

static const uint64_t ONES = 0x0101010101010101U;

/* The first in the lowest bits. */
static inline uint64_t eight_bytes(const char *text)
{
    uint64_t bytes = 0;
    memcpy(&bytes, text, sizeof bytes);
    return le64toh(bytes);
}

/* Nearly all text is printable ASCII, so this goes eight bytes at a time. */
static inline size_t plain_length(const char *text, const char *end)
{
    const char *next = text;
    for (; end - next >= (ptrdiff_t)sizeof ONES; next += sizeof ONES) {
        uint64_t bytes = eight_bytes(next);
        uint64_t others = (bytes | (bytes + ONES) | (bytes - ONES * ' ')) & ONES * 0x80;
        if (others)
            return (size_t)(next - text) + (size_t)__builtin_ctzll(others) / 8;
    }
    while (next < end && is_plain(*next))
        next++;
    return (size_t)(next - text);
}

OUT_OF_LINE static Character read_character(const char *text, const char *end)
{
    if (*text == '\r')
        return (Character){1, 0};
    int32_t code = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, end - text, &code);
    if (length <= 0)
        return (Character){1, 1};
    return (Character){(size_t)length, text_is_printable(code) ? utf8proc_charwidth(code) : 1};
}

/* Stops at a line feed, or before the first character for which there is no room. */
static inline Fit fit_line(const char *text, const char *end, size_t room)
{
    Fit fit = {.end = text, .ascii = true};
    for (;;) {
        size_t left = room - fit.columns;
        size_t run = plain_length(fit.end, (size_t)(end - fit.end) > left ? fit.end + left : end);
        fit.end += run;
        fit.columns += run;
        if (fit.end == end || *fit.end == '\n' || is_plain(*fit.end))
            return fit;

        if (colour_mark_at(fit.end, end)) {
            fit.end += COLOUR_MARK_LENGTH;
            continue;
        }
        Character character = read_character(fit.end, end);
        if (character.columns > left - run)
            return fit;
        fit.end += character.length;
        fit.columns += character.columns;
        fit.ascii = false;
    }
}

size_t display_width(const char *marked, size_t length)
{
    return fit_line(marked, marked + length, SIZE_MAX).columns;
}

static void add_printable(Buffer *out, const char *text, const char *end)
{
    while (text < end) {
        size_t length = plain_length(text, end);
        if (length) {
            buffer_add(out, text, length);
        } else {
            length = read_character(text, end).length;
            if (*text == '\t')
                buffer_add_byte(out, ' ');
            else if (*text != '\r')
                text_add_printable(out, text, length);
        }
        text += length;
    }
}

static inline void add_fitted(Buffer *out, const char *text, Fit fit, ColourDepth colour)
{
    for (const char *mark = text; text < fit.end; mark++) {
        mark = memchr(mark, COLOUR_MARK, (size_t)(fit.end - mark));
        if (mark && !colour_mark_at(mark, fit.end))
            continue;
        const char *run_end = mark ? mark : fit.end;
        if (fit.ascii)
            buffer_add(out, text, (size_t)(run_end - text));
        else
            add_printable(out, text, run_end);
        if (!mark)
            return;
        colour_add_sequence(out, mark, colour);
        text = mark + COLOUR_MARK_LENGTH;
    }
}

/* Steps over whatever leaves nothing to see. */
static const char *skip_blanks(const char *text, const char *end)
{
    for (;;) {
        if (colour_mark_at(text, end))
            text += COLOUR_MARK_LENGTH;
        else if (text < end && (*text == ' ' || *text == '\r'))
            text++;
        else
            return text;
    }
}

static void add_colours_only(Buffer *out, const char *text, const char *end, ColourDepth colour)
{
    for (; text < end; text++)
        if (colour_mark_at(text, end))
            colour_add_sequence(out, text, colour);
}

static void start_line(Buffer *out, size_t indent)
{
    buffer_add_text(out, LINE_END);
    memset(buffer_reserve(out, indent), ' ', indent);
    out->length += indent;
}

static bool ends_line(const char *text, const char *end)
{
    return text == end || *text == '\n';
}

/* A quick way to rule out most prose: a gap needs a space before another, or before a colour. */
static bool may_have_gap(const char *text, const char *end)
{
    for (; end - text > (ptrdiff_t)sizeof ONES; text += sizeof ONES) {
        uint64_t following = eight_bytes(text + 1);
        uint64_t not_blank = following ^ ONES * ' ';
        not_blank &= ~((following >> 7 & ONES) * 0xff);
        uint64_t pairs = (eight_bytes(text) ^ ONES * ' ') | not_blank; /* a zero byte is a pair */
        if ((pairs - ONES) & ~pairs & ONES * 0x80)
            return true;
    }
    for (; text + 1 < end; text++)
        if (text[0] == ' ' && (text[1] == ' ' || text[1] == COLOUR_MARK))
            return true;
    return false;
}

/* In a row of a table, a gap of two spaces that ends no sentence comes before the second column.
 * Returns where that begins, or else `word`. */
static const char *second_column(const char *word, const char *end)
{
    char last = 0; /* that was no space */
    int spaces = 0;
    for (const char *next = word; next < end; next++) {
        if (colour_mark_at(next, end)) {
            next += COLOUR_MARK_LENGTH - 1;
        } else if (*next == ' ') {
            spaces++;
        } else if (spaces > 1) {
            return strchr(".!?", last) ? word : next;
        } else {
            last = *next;
            spaces = 0;
        }
    }
    return word;
}

/* Adds a line of which only `fit` has room, and returns where that line ends. */
static const char *add_broken(Buffer *out, const char *text, const char *end, Fit fit,
                              Layout layout)
{
    const char *word = skip_blanks(text, end);
    const char *column =
        layout.hanging || !may_have_gap(word, fit.end) ? word : second_column(word, fit.end);
    size_t indent = display_width(text, (size_t)(column - text));
    if (layout.hanging)
        indent += HANGING_INDENT;
    if (indent > layout.width / 2)
        indent = HANGING_INDENT;

    while (!ends_line(fit.end, end)) {
        const char *space =
            word < fit.end ? memrchr(word, ' ', (size_t)(fit.end - word) + 1) : NULL;
        if (space)
            fit.end = space;
        add_fitted(out, text, fit, layout.colour);

        text = word = skip_blanks(fit.end, end);
        add_colours_only(out, fit.end, text, layout.colour);
        if (!ends_line(text, end))
            start_line(out, indent);
        fit = fit_line(text, end, layout.width - indent);
    }
    add_fitted(out, text, fit, layout.colour);
    return fit.end;
}

/* Most messages are one line of ASCII and colour, which can be added while it is measured. Returns
 * its columns, or SIZE_MAX for other text, of which a part may have been added. */
static size_t add_simple_line(Buffer *out, const char *text, const char *end, ColourDepth colour)
{
    for (size_t columns = 0;; text += COLOUR_MARK_LENGTH) {
        size_t run = plain_length(text, end);
        buffer_add(out, text, run);
        columns += run;
        text += run;
        if (!colour_mark_at(text, end))
            return text == end ? columns : SIZE_MAX;
        colour_add_sequence(out, text, colour);
    }
}

ALL_INLINE size_t wrap_text(Buffer *out, const char *marked, size_t length, Layout layout)
{
    const char *end = marked + length;
    size_t start = out->length;
    size_t columns = add_simple_line(out, marked, end, layout.colour);
    if (columns != SIZE_MAX && (!layout.width || columns <= layout.width))
        return columns;
    out->length = start;

    size_t longest = 0;
    for (size_t indent = 0;; start_line(out, indent)) {
        Fit fit = fit_line(marked, end, layout.width ? layout.width - indent : SIZE_MAX);
        if (ends_line(fit.end, end)) {
            add_fitted(out, marked, fit, layout.colour);
            if (indent + fit.columns > longest)
                longest = indent + fit.columns;
        } else {
            fit.end = add_broken(out, marked, end, fit, layout);
            longest = SIZE_MAX;
        }
        if (fit.end == end)
            return longest;
        marked = fit.end + 1;
        indent = layout.hanging ? HANGING_INDENT : 0;
    }
}
