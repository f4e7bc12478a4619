/* lua.c - the punctuation and layout of a world file. */
#include "writer.h"

enum { LINE_WIDTH = 100, INDENT = 2 };

static void add_quoted(Buffer *out, const char *text)
{
    buffer_add_byte(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_add_byte(out, '\\');
        buffer_add(out, *text == '\n' ? " " : text, 1);
    }
    buffer_add_byte(out, '"');
}

static void add_id(Buffer *out, const Record *record, size_t outfit, const Zone *from)
{
    buffer_add_byte(out, '"');
    if (record->zone != from)
        buffer_format(out, "%s/", record->zone->record.id);
    buffer_add_text(out, record->id);
    if (outfit)
        buffer_format(out, "_v%zu", outfit + 1);
    buffer_add_byte(out, '"');
}

/* Names have no line ends, so nothing can follow them out of the comment. */
void write_comment(Writer *writer, const char *label, const char *text)
{
    if (*text)
        buffer_format(writer->out, "-- %s%s\n", label, text);
}

void write_break(Writer *writer)
{
    if (writer->line_is_open)
        buffer_add_byte(writer->out, '\n');
    writer->line_is_open = false;
}

/* `width` is about how long the value will be. */
static void begin_field(Writer *writer, const char *key, size_t width)
{
    Buffer *out = writer->out;
    width += (key ? strlen(key) : 0) + sizeof "  = \"\",";
    if (out->length - writer->line_start + width > LINE_WIDTH)
        write_break(writer);
    if (!writer->line_is_open)
        writer->line_start = out->length;
    buffer_format(out, "%*s%s%s", writer->line_is_open ? 1 : writer->indent, "", key ? key : "",
                  key ? " = " : "");
    writer->line_is_open = true;
}

void write_opening(Writer *writer, const char *kind, const Record *record, size_t outfit)
{
    buffer_format(writer->out, "\n%s ", kind);
    add_id(writer->out, record, outfit, writer->zone);
    buffer_add_text(writer->out, " {\n");
    writer->indent = INDENT;
}

void write_closing(Writer *writer)
{
    write_break(writer);
    buffer_add_text(writer->out, "}\n");
}

void write_table(Writer *writer, const char *key)
{
    write_break(writer);
    begin_field(writer, key, 0);
    buffer_add_byte(writer->out, '{');
    writer->table_line_start = writer->line_start;
    writer->table_start = writer->out->length;
    write_break(writer);
    writer->indent += INDENT;
}

/* A table that has one short line inside is closed up on to the line that opened it. */
static bool close_up(Writer *writer)
{
    Buffer *out = writer->out;
    size_t start = writer->table_start;
    size_t gap = writer->line_is_open ? (size_t)writer->indent + INDENT : 0;
    bool is_one_line =
        writer->line_is_open ? writer->line_start == start + 1 : out->length == start + 1;
    if (!is_one_line || out->length - gap - writer->table_line_start + 2 > LINE_WIDTH)
        return false;
    out->data[start] = ' ';
    memmove(out->data + start + 1, out->data + start + 1 + gap, out->length - start - 1 - gap);
    out->length -= gap + 1;
    buffer_add_text(out, gap ? " },\n" : "},\n");
    writer->line_is_open = false;
    return true;
}

void write_table_end(Writer *writer)
{
    writer->indent -= INDENT;
    if (!close_up(writer)) {
        write_break(writer);
        buffer_format(writer->out, "%*s},\n", writer->indent, "");
    }
    writer->table_start = 0;
}

void write_text(Writer *writer, const char *key, const char *text)
{
    if (!*text)
        return;
    begin_field(writer, key, strlen(text));
    add_quoted(writer->out, text);
    buffer_add_byte(writer->out, ',');
}

void write_number(Writer *writer, const char *key, int32_t number, int32_t usual)
{
    if (number == usual)
        return;
    begin_field(writer, key, sizeof "1000000");
    buffer_format(writer->out, "%d,", number);
}

void write_flag(Writer *writer, const char *key, bool flag)
{
    if (!flag)
        return;
    begin_field(writer, key, sizeof "true");
    buffer_add_text(writer->out, "true,");
}

void write_reference(Writer *writer, const char *key, const Record *record, size_t outfit)
{
    size_t zone_width = record->zone == writer->zone ? 0 : strlen(record->zone->record.id) + 1;
    begin_field(writer, key, zone_width + strlen(record->id) + (outfit ? sizeof "_v1" : 0));
    add_id(writer->out, record, outfit, writer->zone);
    buffer_add_byte(writer->out, ',');
}
