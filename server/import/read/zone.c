#include <ctype.h>

#include "fray/base/numbers.h"
#include "reader.h"

enum { MAX_LIFESPAN_MINUTES = 10000, TBA_FIELDS = 10 };

/* CircleMUD 3.0 gives "top lifespan mode", 3.1 puts the bottom first, and tbaMUD adds four sets of
 * flags and a range of levels. */
static void read_numbers(Reader *reader, Zone *zone)
{
    Words line = read_words(reader, 3, "the zone's numbers");
    const char *const *word = line.words;
    zone->bottom = line.count > 3 ? number_in(reader, *word++)
                                  : min32(reader->record.vnum, 1 << 24) * VNUMS_PER_ZONE;
    zone->top = number_in(reader, word[0]);
    int32_t minutes = clamp32(number_in(reader, word[1]), 1, MAX_LIFESPAN_MINUTES);
    zone->reset_seconds = number_in(reader, word[2]) ? minutes * 60 : 0;
    if (line.count < TBA_FIELDS) {
        note_extra_words(reader, &line, 4);
        return;
    }
    if (flags_in(word[3]) || number_in(reader, word[7]) > 0 || number_in(reader, word[8]) > 0)
        READER_LOSE(reader, LOSS_ZONE_RULES, "flags %s, levels %s to %s", word[3], word[7],
                    word[8]);
    note_extra_words(reader, &line, TBA_FIELDS);
}

/* Whatever follows a command's numbers is a comment. */
static Reset read_reset(Reader *reader, const Words *line)
{
    Reset reset = {.command = line->words[0][0], .line = reader->position.line};
    int wanted = strchr("GR", reset.command) ? 2 : strchr("MOEPDTV", reset.command) ? 3 : 0;
    if (!wanted)
        return reset;
    if (line->count < wanted + 2)
        reader_fail(reader, "a %c reset should have %d numbers", reset.command, wanted + 1);
    reset.follows_last = number_in(reader, line->words[1]);
    for (int i = 0; i < wanted; i++)
        reset.arguments[i] = number_in(reader, line->words[i + 2]);
    return reset;
}

/* The numbers are the first line after the name that does not end with a tilde. */
static bool numbers_come_next(Reader *reader)
{
    Position before = reader->position;
    const char *line = read_line(reader);
    reader->position = before;
    return line && isdigit((unsigned char)*line) && !strchr(line, '~');
}

void read_zone(Reader *reader, void *record)
{
    Zone *zone = record;
    zone->builders = "";
    reader->record.name = read_name(reader);
    if (!numbers_come_next(reader)) {
        zone->builders = reader->record.name;
        reader->record.name = read_name(reader);
    }
    read_numbers(reader, zone);
    while (peek_line(reader) != '$') {
        Words line = read_words(reader, 1, "the S that ends the resets");
        if (reader->damaged || line.words[0][0] == 'S')
            return;
        Reset reset = read_reset(reader, &line);
        arrput(zone->resets, reset);
    }
}
