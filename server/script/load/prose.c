/* prose.c - turns text as it is written in a file into text that is safe to show. */
#include <stdlib.h>
#include <utf8proc.h>

#include "fray/base/text.h"
#include "load/fields.h"

enum { TAB_WIDTH = 4 };

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

typedef struct {
    size_t indent;
    const char *start, *end; /* without the white space on either side */
} Line;

static Line next_line(const char **text, const char *end)
{
    const char *line_end = memchr(*text, '\n', (size_t)(end - *text));
    Line line = {.start = *text, .end = line_end ? line_end : end};
    *text = line_end ? line_end + 1 : end;
    for (; line.start < line.end && is_space(*line.start); line.start++)
        line.indent += *line.start == '\t' ? TAB_WIDTH : 1;
    while (line.end > line.start && is_space(line.end[-1]))
        line.end--;
    return line;
}

static size_t shared_margin(const char *text, const char *end)
{
    size_t margin = SIZE_MAX;
    while (text < end) {
        Line line = next_line(&text, end);
        if (line.start < line.end && line.indent < margin)
            margin = line.indent;
    }
    return margin;
}

static void add_repeated(Buffer *out, char byte, size_t count)
{
    memset(buffer_reserve(out, count), byte, count);
    out->length += count;
}

static void add_with_tabs_as_spaces(Buffer *out, const char *text, const char *end)
{
    for (; text < end; text++)
        if (*text == '\t')
            add_repeated(out, ' ', TAB_WIDTH);
        else
            buffer_add_byte(out, *text);
}

static void join_words(Buffer *out, const char *text, const char *end)
{
    char *start = buffer_reserve(out, (size_t)(end - text));
    char *next = start;
    for (; text < end; text++)
        if (!is_space(*text))
            *next++ = *text;
        else if (next > start && next[-1] != ' ')
            *next++ = ' ';
    out->length += (size_t)(next - start) - (next > start && next[-1] == ' ');
}

/* Lines run together until a blank one, but a line that begins with '|' stays as it is. */
static void lay_out_paragraphs(Buffer *out, const char *text, const char *end)
{
    const char *gap = "";
    while (text < end) {
        Line line = next_line(&text, end);
        if (line.start == line.end) {
            gap = *gap ? "\n\n" : "";
        } else if (*line.start == '|') {
            buffer_add_text(out, *gap == ' ' ? "\n" : gap);
            line.start += line.end - line.start > 1 && line.start[1] == ' ' ? 2 : 1;
            add_with_tabs_as_spaces(out, line.start, line.end);
            gap = "\n";
        } else {
            buffer_add_text(out, gap);
            join_words(out, line.start, line.end);
            gap = " ";
        }
    }
}

static void lay_out_page(Buffer *out, const char *text, const char *end)
{
    size_t margin = shared_margin(text, end);
    for (size_t line_ends = 0; text < end; line_ends++) {
        Line line = next_line(&text, end);
        if (line.start == line.end)
            continue;
        add_repeated(out, '\n', out->length ? line_ends : 0);
        add_repeated(out, ' ', line.indent - margin);
        add_with_tabs_as_spaces(out, line.start, line.end);
        line_ends = 0;
    }
}

static bool is_plain_ascii(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!text_is_plain(&text[i], 1) && text[i] != '\n')
            return false;
    return true;
}

static bool has_control_character(const char *text, size_t length)
{
    Buffer printable = {0};
    text_add_printable(&printable, text, length);
    bool differs = printable.length != length;
    for (size_t i = 0; i < length && !differs; i++)
        differs = printable.data[i] != text[i] && text[i] != '\n';
    buffer_free(&printable);
    return differs;
}

/* An accent can be saved as one character or as two. Names must match either way. */
static void compose_accents(Buffer *text)
{
    char *composed = (char *)utf8proc_NFC((const uint8_t *)buffer_text(text));
    if (!composed)
        abort();
    text->length = 0;
    buffer_add_text(text, composed);
    free(composed);
}

static bool make_safe(Loader *loader, const Place *place, Buffer *text)
{
    if (is_plain_ascii(text->data, text->length))
        return true;
    if (!text_is_utf8(text->data, text->length)) {
        fault(loader, place, "is not UTF-8; save the file as UTF-8");
        return false;
    }
    if (has_control_character(text->data, text->length)) {
        fault(loader, place, "holds a control character");
        return false;
    }
    compose_accents(text);
    return true;
}

const char *text_keep(Loader *loader, const Place *place, const char *text, size_t length,
                      Layout layout)
{
    Buffer *out = &loader->text;
    out->length = 0;
    if (layout == LAYOUT_EXACT)
        buffer_add(out, text, length);
    else if (layout == LAYOUT_PAGE)
        lay_out_page(out, text, text + length);
    else if (layout == LAYOUT_PARAGRAPHS)
        lay_out_paragraphs(out, text, text + length);
    else
        join_words(out, text, text + length);
    if (!out->length || !make_safe(loader, place, out))
        return "";
    return memcpy(loader_allocate(loader, out->length + 1), out->data, out->length);
}

const char *text_read(Loader *loader, const Place *place, Layout layout)
{
    if (!expect_type(loader, place, LUA_TSTRING, "text in quotes"))
        return "";
    size_t length = 0;
    const char *text = lua_tolstring(loader->lua, -1, &length);
    return text_keep(loader, place, text, length, layout);
}
