/* shared.c - the fields that more than one kind of definition has. */
#include <ctype.h>
#include <stdio.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "writer.h"

void write_name(Writer *writer, const char *name)
{
    char *copy = arena_copy(&writer->world->arena, name);
    if (text_abbreviates("a ", name) || text_abbreviates("an ", name) ||
        text_abbreviates("the ", name))
        *copy = (char)tolower((unsigned char)*copy);
    write_text(writer, "name", copy);
}

void write_details(Writer *writer, const Detail *details, const Detail *skipped)
{
    if (arrlenu(details) == (skipped ? 1 : 0))
        return;
    write_table(writer, "details");
    ARRAY_EACH(detail, details) {
        if (detail == skipped)
            continue;
        write_table(writer, NULL);
        write_text(writer, "keywords", *detail->keywords ? detail->keywords : "detail");
        write_description(writer, (const char *[]){detail->description, NULL});
        write_table_end(writer);
    }
    write_table_end(writer);
}

void write_copies(Writer *writer, const char *key, Copy **copies)
{
    if (!arrlen(copies))
        return;
    write_table(writer, key);
    ARRAY_EACH(entry, copies) {
        const Copy *copy = *entry;
        if (!copy->contents) {
            write_reference(writer, NULL, &copy->object->record, 0);
            continue;
        }
        write_table(writer, NULL);
        write_reference(writer, "item", &copy->object->record, 0);
        write_copies(writer, "contents", copy->contents);
        write_table_end(writer);
    }
    write_table_end(writer);
}

/* Fray has no lock picking, so a lock that only picking would open is left unlocked. */
void write_lock(Writer *writer, int32_t key, DoorState state, bool pickproof)
{
    const Record *found = key > 0 ? record_find(writer->world, CIRCLE_OBJECTS, key) : NULL;
    if (found) {
        write_reference(writer, "key", found, 0);
    } else if (state == DOOR_LOCKED) {
        state = pickproof ? DOOR_LOCKED : DOOR_CLOSED;
        WRITER_LOSE(writer, LOSS_KEY, "key %d; %s", key,
                    pickproof ? "it stays locked" : "it could be picked, so it is left unlocked");
    } else if (key > 0) {
        WRITER_LOSE(writer, LOSS_KEY, "key %d; it starts unlocked", key);
    }
    write_text(writer, "state", state == DOOR_CLOSED ? "" : DOOR_STATE_NAMES[state]);
}

int32_t within(Writer *writer, const char *what, int32_t number, int32_t low, int32_t high)
{
    int32_t kept = clamp32(number, low, high);
    if (kept != number)
        WRITER_LOSE(writer, LOSS_OUT_OF_RANGE, "%s %d is now %d", what, number, kept);
    return kept;
}

const char *attack_verb(int32_t attack_type)
{
    static const char *const VERBS[] = {"",         "sting",  "whip",  "slash", "bite",
                                        "bludgeon", "crush",  "pound", "claw",  "maul",
                                        "thrash",   "pierce", "blast", "punch", "stab"};
    return attack_type > 0 && attack_type < (int32_t)COUNT_OF(VERBS) ? VERBS[attack_type] : "";
}

void write_die(Writer *writer, const char *key, int32_t sides)
{
    char die[sizeof "1d-2147483648"];
    snprintf(die, sizeof die, "1d%d", sides);
    write_text(writer, key, die);
}
