#include "reader.h"

const Direction CIRCLE_DIRECTIONS[DIRECTION_COUNT] = {
    NORTH, EAST, SOUTH, WEST, UP, DOWN, NORTHWEST, NORTHEAST, SOUTHEAST, SOUTHWEST};

static const char *const FLAG_NAMES[] = {
    "dark",        "death",    "no_mob", "indoors",  "peaceful", "soundproof",
    "no_track",    "no_magic", "tunnel", "private",  "godroom",  "house",
    "house_crash", "atrium",   "olc",    "bfs_mark", "worldmap", NULL};

enum { DOOR_PICKPROOF = 2, DOOR_HIDDEN, DOOR_HIDDEN_PICKPROOF, TBA_FIELDS = 6 };

static void read_flags(Reader *reader, Chamber *room)
{
    Words line = read_words(reader, 3, "the room's flags");
    room->flags = flags_in(line.words[1]);
    int known = line.count >= TBA_FIELDS ? TBA_FIELDS : 3;
    int32_t terrain = number_in(reader, line.words[known - 1]);
    note_extra_words(reader, &line, known);
    if (has_flag(room->flags, ROOM_DEATH))
        READER_LOSE(reader, LOSS_DEATH_TRAP, "%s", reader->record.name);
    if (terrain)
        READER_LOSE(reader, LOSS_ROOM_TRAITS, "terrain %d", terrain);
    note_flags(reader, LOSS_ROOM_TRAITS, room->flags,
               1U << ROOM_DEATH | 1U << ROOM_NO_MOB | 1U << ROOM_PEACEFUL, FLAG_NAMES);
}

static void read_exit(Reader *reader, Chamber *room, int32_t number)
{
    Exit exit = {.exists = true, .description = read_string(reader)};
    exit.keywords = read_name(reader);
    Words line = read_words(reader, 3, "an exit's door, key and room");
    int32_t door = number_in(reader, line.words[0]);
    exit.has_door = door > 0;
    exit.pickproof = door == DOOR_PICKPROOF || door == DOOR_HIDDEN_PICKPROOF;
    exit.key = number_in(reader, line.words[1]);
    exit.to = number_in(reader, line.words[2]);
    note_extra_words(reader, &line, 3);
    if (number < 0 || number >= DIRECTION_COUNT) {
        READER_LOSE(reader, LOSS_UNKNOWN_FIELD, "an exit in direction %d", number);
        return;
    }
    Direction way = CIRCLE_DIRECTIONS[number];
    if (door >= DOOR_HIDDEN)
        READER_LOSE(reader, LOSS_DOOR_TRAITS, "%s", DIRECTION_NAMES[way]);
    if (room->exits[way].exists)
        READER_LOSE(reader, LOSS_DUPLICATE, "the first of two exits %s", DIRECTION_NAMES[way]);
    room->exits[way] = exit;
}

void read_room(Reader *reader, void *record)
{
    Chamber *room = record;
    reader->record.name = read_name(reader);
    room->description = read_string(reader);
    read_flags(reader, room);
    while (peek_line(reader) == 'D' || peek_line(reader) == 'E') {
        const char *line = read_line(reader);
        if (*line == 'D')
            read_exit(reader, room, number_in(reader, line + 1));
        else
            read_detail(reader, &room->details);
    }
    bool is_cut_short = at_record_end(reader);
    if (is_cut_short || *read_line(reader) != 'S')
        reader_fail(reader, "expected D, E or the S that ends a room");
    read_trigger_uses(reader);
}
