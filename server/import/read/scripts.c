/* scripts.c - tbaMUD's triggers and quests, which are read only to be counted. */
#include "reader.h"

enum { QUEST_TEXTS = 4 };

void read_trigger(Reader *reader, void *record)
{
    const char *name = read_name(reader);
    read_words(reader, 2, "the trigger's type");
    read_string(reader);
    read_string(reader);
    READER_LOSE(reader, LOSS_TRIGGER, "%s", name);
}

void read_quest(Reader *reader, void *record)
{
    const char *name = read_name(reader);
    for (int i = 0; i < QUEST_TEXTS; i++)
        read_string(reader);
    while (!at_record_end(reader))
        read_line(reader);
    READER_LOSE(reader, LOSS_QUEST, "%s", name);
}
