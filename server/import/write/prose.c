/* prose.c - CircleMUD shows text line for line, where Fray fills it to the player's window. So an
 * indented line becomes a new paragraph, and a sign or map is marked to keep its lines. */
#include "writer.h"

enum { SHORT_TEXT = 76, INDENT = 2 };

static const char SPACES[] = " \n";

bool is_blank(const char *text)
{
    return !text[strspn(text, SPACES)];
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static int trimmed_length(const char *line)
{
    size_t length = strcspn(line, "\n");
    while (length && line[length - 1] == ' ')
        length--;
    return (int)length;
}

/* Whether two of its lines have columns or rules in them, or one would be taken for marked. */
static bool is_laid_out(const char *text)
{
    static const char *const SIGNS[] = {"    ", "----", "====", "****", "____", "####", NULL};
    int count = 0;
    for (const char *line = text; *line; line = next_line(line)) {
        line += strspn(line, " ");
        const char *const *sign = SIGNS;
        while (*sign && !memmem(line, (size_t)trimmed_length(line), *sign, strlen(*sign)))
            sign++;
        count += *line == '|' ? 2 : *sign != NULL;
    }
    return count >= 2;
}

static void add_lines(Buffer *body, const char *text, int indent)
{
    bool keeps_lines = is_laid_out(text);
    bool gap_is_due = true;
    for (const char *line = text; *line; line = next_line(line)) {
        int length = trimmed_length(line);
        int margin = keeps_lines ? 0 : (int)strspn(line, " ");
        gap_is_due |= !length || margin > 1;
        if (!length)
            continue;
        buffer_format(body, "%s%*s%s%.*s\n", gap_is_due && body->length ? "\n" : "", indent, "",
                      keeps_lines ? "| " : "", length - margin, line + margin);
        gap_is_due = false;
    }
}

/* How many equals signs make a long bracket that nothing in the text can close. */
static size_t bracket_level(const char *text)
{
    size_t level = 0;
    for (const char *at = text; (at = strchr(at, ']')); at++) {
        size_t equals = strspn(at + 1, "=");
        if (at[equals + 1] == ']' && equals >= level)
            level = equals + 1;
    }
    return level;
}

static void add_bracket(Buffer *out, char bracket, size_t level)
{
    buffer_add_byte(out, bracket);
    while (level--)
        buffer_add_byte(out, '=');
    buffer_add_byte(out, bracket);
}

void write_description(Writer *writer, const char *const *parts)
{
    Buffer body = {0};
    size_t indent = (size_t)writer->indent + INDENT;
    for (; *parts; parts++)
        add_lines(&body, *parts, (int)indent);
    const char *text = buffer_text(&body);
    write_break(writer);
    if (body.length && !*next_line(text) && body.length <= indent + SHORT_TEXT) {
        body.length--;
        write_text(writer, "description", buffer_text(&body) + indent);
        write_break(writer);
    } else if (body.length) {
        size_t level = bracket_level(text);
        buffer_format(writer->out, "%*sdescription = ", writer->indent, "");
        add_bracket(writer->out, '[', level);
        buffer_format(writer->out, "\n%s%*s", text, writer->indent, "");
        add_bracket(writer->out, ']', level);
        buffer_add_text(writer->out, ",\n");
    }
    buffer_free(&body);
}
