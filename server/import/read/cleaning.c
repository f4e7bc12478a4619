/* cleaning.c - makes old text safe to show. */
#include <ctype.h>
#include <utf8proc.h>

#include "fray/base/text.h"
#include "reader.h"

enum { ESCAPE = 0x1b, TAB_STOP = 8 };

/* What may follow tbaMUD's '@'. Anything else is taken for text, such as an address. */
static const char COLOUR_LETTERS[] = "ndDaArRgGyYbBmMcCwWoOpPkKuU0123_+-=";

/* How many bytes of colour code begin here. */
static size_t colour_code_length(const char *at, const char *end)
{
    size_t left = (size_t)(end - at);
    if (left < 2 || (*at != '@' && *at != ESCAPE))
        return 0;
    if (at[1] != '[')
        return *at == '@' && at[1] && strchr(COLOUR_LETTERS, at[1]) ? 2 : 0;
    size_t length = 2;
    while (length < left && (*at == '@' ? isalnum((unsigned char)at[length])
                                        : isdigit((unsigned char)at[length]) || at[length] == ';'))
        length++;
    return length < left && at[length] == (*at == '@' ? ']' : 'm') ? length + 1 : 0;
}

static void note_once(Reader *reader, bool *noted, Loss loss)
{
    if (!*noted)
        READER_LOSE(reader, loss, "in the text that ends on line %d", reader->position.line);
    *noted = true;
}

static void add_character(Reader *reader, int32_t character, size_t *column)
{
    Buffer *out = &reader->text;
    if (character == '\t') {
        do
            buffer_add_byte(out, ' ');
        while (++*column % TAB_STOP);
    } else if (character == '\n' || text_is_printable(character)) {
        out->length += (size_t)utf8proc_encode_char(character, (uint8_t *)buffer_reserve(out, 4));
        *column = character == '\n' ? 0 : *column + 1;
    } else if (character != '\r') {
        note_once(reader, &reader->lost_colour, LOSS_COLOUR);
    }
}

const char *text_clean(Reader *reader, const char *text, size_t length)
{
    bool is_utf8 = text_is_utf8(text, length);
    if (!is_utf8)
        note_once(reader, &reader->lost_encoding, LOSS_ENCODING);
    reader->text.length = 0;
    size_t column = 0;
    for (const char *end = text + length; text < end;) {
        size_t code = colour_code_length(text, end);
        if (code) {
            note_once(reader, &reader->lost_colour, LOSS_COLOUR);
            text += code;
            continue;
        }
        int32_t character = (unsigned char)*text;
        text += is_utf8 ? utf8proc_iterate((const uint8_t *)text, end - text, &character) : 1;
        text += character == '@' && text < end && *text == '@';
        add_character(reader, character, &column);
    }
    return arena_copy(&reader->world->arena, buffer_text(&reader->text));
}
