/* files.c - a file is records that each begin with "#number", and then "$". */
#include <ctype.h>

#include "reader.h"

const char *const CIRCLE_EXTENSIONS[CIRCLE_PART_COUNT] = {"zon", "wld", "mob", "obj",
                                                          "shp", "trg", "qst"};

static const struct {
    const char *noun;
    size_t size;
    RecordReader *read;
} PARTS[CIRCLE_PART_COUNT] = {
    [CIRCLE_ZONES] = {"zone", sizeof(Zone), read_zone},
    [CIRCLE_ROOMS] = {"room", sizeof(Chamber), read_room},
    [CIRCLE_MOBILES] = {"mobile", sizeof(Mobile), read_mobile},
    [CIRCLE_OBJECTS] = {"object", sizeof(Object), read_object},
    [CIRCLE_SHOPS] = {"shop", sizeof(Shop), read_shop},
    [CIRCLE_TRIGGERS] = {"trigger", sizeof(Record), read_trigger},
    [CIRCLE_QUESTS] = {"quest", sizeof(Record), read_quest},
};

static bool begins_record(const char *line)
{
    return line[0] == '#' && isdigit((unsigned char)line[1]);
}

static bool ends_file(const char *line)
{
    return strcmp(line, "$") == 0 || strcmp(line, "$~") == 0;
}

/* False if it was damaged. */
static bool read_record(Reader *reader, CirclePart part, const char *heading)
{
    CircleWorld *world = reader->world;
    reader->record.noun = PARTS[part].noun;
    reader->record.line = reader->position.line;
    reader->record.vnum = number_in(reader, heading + 1);
    reader->record.order = arrlen(world->records[part]);
    reader->lost_colour = reader->lost_encoding = false;

    Record *record = arena_zeroed(&world->arena, PARTS[part].size);
    PARTS[part].read(reader, record);
    *record = reader->record;
    if (reader->damaged)
        record_free(part, record);
    else
        arrput(world->records[part], record);
    return !reader->damaged;
}

void circle_read(CircleWorld *world, CirclePart part, const char *path, const char *bytes,
                 size_t length)
{
    Reader reader = {.world = world, .position = {.at = bytes, .end = bytes + length}};
    path = arena_copy(&world->arena, path);
    bool in_step = true; /* false from some damage until the next record */
    const char *line = NULL;
    while ((line = read_line(&reader)) && !ends_file(line)) {
        reader.record = (Record){.path = path, .name = ""};
        if (begins_record(line)) {
            in_step = read_record(&reader, part, line);
        } else if (part == CIRCLE_SHOPS && strstr(line, "v3.0")) {
            reader.has_list_ends = true;
        } else if (in_step) {
            reader_fail(&reader, "expected a record's #number or the closing $, not \"%.40s\"",
                        line);
            in_step = false;
        }
        reader.damaged = false;
    }
    reader.record = (Record){.path = path};
    /* A zone's own S line shows that it is whole. */
    if (!line && in_step && (part != CIRCLE_ZONES || !reader.position.line))
        reader_fail(&reader, "the file has no closing $, so it may have been cut short");
    if (line && peek_line(&reader) == '#')
        reader_fail(&reader, "there are more records after this closing $");
    buffer_free(&reader.line);
    buffer_free(&reader.text);
}

void circle_note_unreadable(CircleWorld *world, const char *path, const char *why)
{
    lose(&world->losses, LOSS_DAMAGED, &(Record){.path = path}, "%s", why);
}

void circle_note_unlisted(CircleWorld *world, const char *path)
{
    lose(&world->losses, LOSS_UNLISTED_FILE, &(Record){.path = path}, "not in the index");
}

size_t circle_list_damage(const CircleWorld *world, Buffer *out)
{
    const Buffer *places = &world->losses.places[LOSS_DAMAGED];
    buffer_add(out, places->data, places->length);
    return world->losses.counts[LOSS_DAMAGED];
}
