#include "reader.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_NUMBER = 1000000000, FLAG_BITS = 32, LETTERS = 26, MAX_MESSAGE = 200 };

void reader_fail(Reader *reader, const char *format, ...)
{
    if (reader->damaged)
        return;
    reader->damaged = true;
    char message[MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Record here = reader->record;
    here.line = reader->position.line;
    lose(&reader->world->losses, LOSS_DAMAGED, &here, "%s", message);
}

/* Leaves out the white space at its end. NULL at the end of the file. */
static const char *take_line(Position *position, size_t *length)
{
    const char *start = position->at;
    if (start == position->end)
        return NULL;
    const char *end = memchr(start, '\n', (size_t)(position->end - start));
    position->at = end ? end + 1 : position->end;
    position->line++;
    *length = (size_t)(position->at - start);
    while (*length && isspace((unsigned char)start[*length - 1]))
        --*length;
    return start;
}

static const char *take_data_line(Position *position, size_t *length)
{
    for (const char *line = NULL; (line = take_line(position, length));) {
        for (; *length && (!*line || isspace((unsigned char)*line)); --*length)
            line++;
        if (*length && *line != '*')
            return line;
    }
    return NULL;
}

const char *read_line(Reader *reader)
{
    size_t length = 0;
    const char *line = reader->damaged ? NULL : take_data_line(&reader->position, &length);
    if (!line)
        return NULL;
    reader->line.length = 0;
    buffer_add(&reader->line, line, length);
    return buffer_text(&reader->line);
}

char peek_line(Reader *reader)
{
    size_t length = 0;
    Position ahead = reader->position;
    const char *line = reader->damaged ? NULL : take_data_line(&ahead, &length);
    return *(line ? line : "");
}

bool at_record_end(Reader *reader)
{
    char next = peek_line(reader);
    return !next || next == '#' || next == '$';
}

Words read_words(Reader *reader, int fewest, const char *what)
{
    Words words = {0};
    char *rest = NULL;
    if (read_line(reader))
        for (char *word = strtok_r(reader->line.data, " \t", &rest);
             word && words.count < MAX_WORDS; word = strtok_r(NULL, " \t", &rest))
            words.words[words.count++] = word;
    for (int i = words.count; i < MAX_WORDS; i++)
        words.words[i] = "";
    if (!words.count)
        reader_fail(reader, "the file ends where %s should be", what);
    else if (words.count < fewest)
        reader_fail(reader, "%s should have %d fields, not %d", what, fewest, words.count);
    return words;
}

void note_extra_words(Reader *reader, const Words *words, int known)
{
    if (words->count > known)
        READER_LOSE(reader, LOSS_UNKNOWN_FIELD, "line %d, from \"%s\" on", reader->position.line,
                    words->words[known]);
}

int32_t number_in(Reader *reader, const char *word)
{
    char *end = NULL;
    long long number = strtoll(word, &end, 10);
    if (end == word && *word)
        reader_fail(reader, "\"%.40s\" should be a number", word);
    if (number >= -MAX_NUMBER && number <= MAX_NUMBER)
        return (int32_t)number;
    READER_LOSE(reader, LOSS_OUT_OF_RANGE, "%.40s", word);
    return number < 0 ? -MAX_NUMBER : MAX_NUMBER;
}

uint32_t flags_in(const char *word)
{
    char *end = NULL;
    uint32_t flags = (uint32_t)strtoll(word, &end, 10);
    if (!*end)
        return flags;
    for (flags = 0; *word; word++) {
        int bit = islower((unsigned char)*word) ? *word - 'a' : *word - 'A' + LETTERS;
        if (isalpha((unsigned char)*word) && bit < FLAG_BITS)
            flags |= 1U << bit;
    }
    return flags;
}

const char *read_string(Reader *reader)
{
    if (reader->damaged)
        return "";
    Position start = reader->position;
    size_t length = 0;
    for (const char *line = NULL; (line = take_line(&reader->position, &length));)
        if (length && line[length - 1] == '~')
            return text_clean(reader, start.at, (size_t)(line - start.at) + length - 1);
    reader->position.line = start.line + 1;
    reader_fail(reader, "the file ends before a line that ends with ~ closes this text");
    reader->position.line = start.line;
    return "";
}

const char *read_name(Reader *reader)
{
    char *name = arena_copy(&reader->world->arena, read_string(reader));
    char *end = name;
    for (const char *at = name; *at; at++)
        if (!isspace((unsigned char)*at))
            *end++ = *at;
        else if (end > name && end[-1] != ' ')
            *end++ = ' ';
    end[end > name && end[-1] == ' ' ? -1 : 0] = '\0';
    return name;
}

void read_detail(Reader *reader, Detail **details)
{
    Detail detail = {.keywords = read_name(reader)};
    detail.description = read_string(reader);
    arrput(*details, detail);
}

void note_flags(Reader *reader, Loss loss, uint32_t flags, uint32_t kept, const char *const *names)
{
    Buffer list = {0};
    for (int bit = 0; bit < FLAG_BITS; bit++) {
        if (has_flag(flags & ~kept, bit)) {
            buffer_add_text(&list, list.length ? ", " : "");
            if (*names)
                buffer_add_text(&list, *names);
            else
                buffer_format(&list, "flag %d", bit);
        }
        names += *names != NULL;
    }
    if (list.length)
        READER_LOSE(reader, loss, "%s", buffer_text(&list));
    buffer_free(&list);
}

void read_trigger_uses(Reader *reader)
{
    while (peek_line(reader) == 'T')
        READER_LOSE(reader, LOSS_TRIGGER_USE, "trigger %s",
                    read_words(reader, 2, "a trigger line").words[1]);
}
