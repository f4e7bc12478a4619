#include "fray/base/memory.h"
#include "reader.h"

static const char *const FLAG_NAMES[] = {"glow",      "hum",         "no_rent",    "no_donate",
                                         "no_invis",  "invisible",   "magic",      "no_drop",
                                         "bless",     "anti_good",   "anti_evil",  "anti_neutral",
                                         "anti_mage", "anti_cleric", "anti_thief", "anti_warrior",
                                         "no_sell",   "quest",       NULL};

enum { TBA_FIELDS = 13 };

static void read_flags(Reader *reader, Object *object)
{
    Words line = read_words(reader, 3, "the object's type and flags");
    int sets = line.count >= TBA_FIELDS ? 4 : 1;
    object->type = number_in(reader, line.words[0]);
    note_flags(reader, LOSS_ITEM_RULES, flags_in(line.words[1]), 0, FLAG_NAMES);
    object->wear_flags = flags_in(line.words[1 + sets]);
    if (flags_in(line.words[1 + 2 * sets]))
        READER_LOSE(reader, LOSS_ITEM_BONUS, "affects %s", line.words[1 + 2 * sets]);
    note_extra_words(reader, &line, 1 + 3 * sets);
}

static void read_numbers(Reader *reader, Object *object)
{
    Words line = read_words(reader, COUNT_OF(object->values), "the object's values");
    for (size_t i = 0; i < COUNT_OF(object->values); i++)
        object->values[i] = number_in(reader, line.words[i]);
    note_extra_words(reader, &line, COUNT_OF(object->values));

    line = read_words(reader, 3, "the object's weight, cost and rent");
    object->weight = number_in(reader, line.words[0]);
    object->cost = number_in(reader, line.words[1]);
    int32_t rent = number_in(reader, line.words[2]);
    int32_t level = number_in(reader, line.words[3]);
    int32_t timer = number_in(reader, line.words[4]);
    if (rent || level || timer)
        READER_LOSE(reader, LOSS_ITEM_RULES, "rent %d, level %d, timer %d", rent, level, timer);
    note_extra_words(reader, &line, 5);
}

static void read_section(Reader *reader, Object *object)
{
    const char *line = read_line(reader);
    if (*line == 'E') {
        read_detail(reader, &object->details);
    } else if (*line == 'A') {
        Words bonus = read_words(reader, 2, "a bonus");
        READER_LOSE(reader, LOSS_ITEM_BONUS, "%s to apply type %s", bonus.words[1], bonus.words[0]);
    } else {
        reader_fail(reader, "expected E, A, T or the next object, not \"%.40s\"", line);
    }
}

void read_object(Reader *reader, void *record)
{
    Object *object = record;
    object->keywords = read_name(reader);
    reader->record.name = read_name(reader);
    object->on_ground = read_string(reader);
    object->writing = read_string(reader);
    read_flags(reader, object);
    read_numbers(reader, object);
    for (read_trigger_uses(reader); !at_record_end(reader); read_trigger_uses(reader))
        read_section(reader, object);
}
