/* reader.h - the lines, strings and numbers of a CircleMUD file. Once a record is found damaged,
 * every read gives nothing until the next record, so a parser need not check each one. */
#ifndef FRAY_IMPORT_READ_READER_H
#define FRAY_IMPORT_READ_READER_H

#include "records.h"

typedef struct {
    const char *at, *end;
    int line; /* the last that was read */
} Position;

typedef struct {
    CircleWorld *world;
    Position position;
    Record record; /* the one being read */
    bool damaged, lost_colour, lost_encoding;
    bool has_list_ends; /* a shop file of version 3 */
    Buffer line, text;
} Reader;

enum { MAX_WORDS = 16 };

/* A line, split at spaces. It lasts until the next read. */
typedef struct {
    int count;
    const char *words[MAX_WORDS]; /* "" past the end */
} Words;

/* reader.c */

__attribute__((format(printf, 2, 3))) void reader_fail(Reader *reader, const char *format, ...);

#define READER_LOSE(reader, loss, ...) \
    lose(&(reader)->world->losses, loss, &(reader)->record, __VA_ARGS__)

/* The next line that is neither blank nor a comment. NULL at the end of the file. */
const char *read_line(Reader *reader);

/* The first byte of that line, without moving on. 0 at the end of the file. */
char peek_line(Reader *reader);

/* Whether the next line begins another record or ends the file. */
bool at_record_end(Reader *reader);

/* Fails unless the line has at least `fewest` words. `what` names the line. */
Words read_words(Reader *reader, int fewest, const char *what);

/* Reports the words after the first `known`. */
void note_extra_words(Reader *reader, const Words *words, int known);

int32_t number_in(Reader *reader, const char *word);

/* Flags are a number, or a letter for each bit. */
uint32_t flags_in(const char *word);

/* Lines up to one that ends with '~'. */
const char *read_string(Reader *reader);

/* The same, with each run of white space as one space. */
const char *read_name(Reader *reader);

/* Reads an E section's keywords and text. */
void read_detail(Reader *reader, Detail **details);

/* Reports the flags that are not in `kept`, if there are any. `names` ends with NULL. */
void note_flags(Reader *reader, Loss loss, uint32_t flags, uint32_t kept, const char *const *names);

/* Reports the T lines that come next. */
void read_trigger_uses(Reader *reader);

/* cleaning.c */

/* A lasting copy of the text as UTF-8, with no colour codes or control characters but line ends. */
const char *text_clean(Reader *reader, const char *text, size_t length);

/* Each of these reads what follows a record's "#number" line. */
typedef void RecordReader(Reader *reader, void *record);
RecordReader read_zone, read_room, read_mobile, read_object, read_shop, read_trigger, read_quest;

#endif
