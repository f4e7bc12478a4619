#include "line_editor.h"

#include <utf8proc.h>

#include "fray/base/text.h"
#include "fray/net/network.h"

enum { ESCAPE = 0x1b, DELETE = 0x7f };
enum { OUTSIDE, AFTER_ESCAPE, IN_CONTROL_SEQUENCE, IN_STRING };

/* ECMA-48. A line end stops any sequence, so a stray escape costs no more than its own line. */
static uint8_t continue_escape(uint8_t state, uint8_t byte)
{
    if (state == IN_STRING)
        return byte == '\a' ? OUTSIDE : IN_STRING;
    if (state == IN_CONTROL_SEQUENCE)
        return byte >= '@' ? OUTSIDE : IN_CONTROL_SEQUENCE;
    if (byte == '[' || byte == 'O')
        return IN_CONTROL_SEQUENCE;
    return byte == ']' || byte == 'P' ? IN_STRING : OUTSIDE;
}

/* Drops the controls that lie beyond ASCII. False if the line is not UTF-8. */
static bool keep_printable(Buffer *line)
{
    if (text_is_plain(line->data, line->length))
        return true;
    size_t kept = 0;
    for (size_t at = 0; at < line->length;) {
        int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)line->data + at,
                                                 (utf8proc_ssize_t)(line->length - at), &character);
        if (size < 0)
            return false;
        if (text_is_printable(character))
            for (utf8proc_ssize_t i = 0; i < size; i++)
                line->data[kept++] = line->data[at + (size_t)i];
        at += (size_t)size;
    }
    line->length = kept;
    return true;
}

static Typed end_line(LineEditor *editor)
{
    bool skipped = editor->skipping;
    editor->skipping = false;
    editor->escape = OUTSIDE;
    if (skipped)
        return TYPED_NOTHING;
    if (keep_printable(&editor->line))
        return TYPED_LINE;
    buffer_free(&editor->line);
    return TYPED_NOT_UTF8;
}

static Typed add_text(LineEditor *editor, uint8_t byte)
{
    if (editor->skipping)
        return TYPED_NOTHING;
    if (editor->line.length < MAX_LINE_BYTES) {
        buffer_add_byte(&editor->line, (char)byte);
        return TYPED_NOTHING;
    }
    editor->skipping = true;
    buffer_free(&editor->line);
    return TYPED_TOO_LONG;
}

void line_editor_erase_character(LineEditor *editor)
{
    Buffer *line = &editor->line;
    while (line->length && (line->data[--line->length] & 0xc0) == 0x80)
        continue;
}

void line_editor_erase_line(LineEditor *editor)
{
    buffer_free(&editor->line);
    *editor = (LineEditor){.after_return = editor->after_return};
}

Typed line_editor_add(LineEditor *editor, uint8_t byte)
{
    bool after_return = editor->after_return;
    editor->after_return = byte == '\r';
    if (byte == '\r' || (byte == '\n' && !after_return))
        return end_line(editor);
    if (byte == ESCAPE)
        editor->escape = AFTER_ESCAPE;
    else if (editor->escape != OUTSIDE)
        editor->escape = continue_escape(editor->escape, byte);
    else if (byte == DELETE || byte == '\b')
        line_editor_erase_character(editor);
    else if (byte >= ' ' || byte == '\t')
        return add_text(editor, byte == '\t' ? ' ' : byte);
    return TYPED_NOTHING;
}
