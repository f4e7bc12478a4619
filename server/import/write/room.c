#include "writer.h"

/* Those of a room that says nothing. */
enum { USUAL_RESET_SECONDS = 600 };

/* A door is known by the first of its keywords. */
static void write_door(Writer *writer, const Exit *exit)
{
    Buffer name = {0};
    int length = (int)strcspn(exit->keywords, " ");
    if (length)
        buffer_format(&name, "the %.*s", length, exit->keywords);
    write_table(writer, "door");
    write_text(writer, "name", strcmp(buffer_text(&name), "the door") ? buffer_text(&name) : "");
    write_lock(writer, exit->key, exit->state, exit->pickproof);
    write_table_end(writer);
    buffer_free(&name);
}

static void write_exit(Writer *writer, const char *way, const Exit *exit)
{
    const Record *to = record_find(writer->world, CIRCLE_ROOMS, exit->to);
    if (!to)
        WRITER_LOSE(writer, LOSS_EXIT, "%s, to room %d", way, exit->to);
    if (is_blank(exit->description) && !(to && exit->has_door)) {
        if (to)
            write_reference(writer, way, to, 0);
        return;
    }
    write_table(writer, way);
    if (to)
        write_reference(writer, "to", to, 0);
    write_description(writer, (const char *[]){exit->description, NULL});
    if (to && exit->has_door)
        write_door(writer, exit);
    write_table_end(writer);
}

static void write_spawns(Writer *writer, Spawn **spawns)
{
    if (!spawns)
        return;
    write_table(writer, "monsters");
    ARRAY_EACH(spawn, spawns)
        write_reference(writer, NULL, &(*spawn)->mobile->record, (*spawn)->outfit);
    write_table_end(writer);
}

void write_room(Writer *writer, const Record *record)
{
    const Chamber *room = (const Chamber *)record;
    bool has_exit = false;
    bool has_door = false;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        has_exit |= room->exits[way].exists;
        has_door |= room->exits[way].has_door;
    }

    write_opening(writer, "room", record, 0);
    write_text(writer, "title", record->name);
    write_description(writer, (const char *[]){room->description, NULL});
    write_flag(writer, "start", room == writer->world->start);
    write_flag(writer, "peaceful", has_flag(room->flags, ROOM_PEACEFUL));
    write_flag(writer, "no_wandering",
               has_flag(room->flags, ROOM_NO_MOB) || has_flag(room->flags, ROOM_DEATH));
    if (has_door || room->copies)
        write_number(writer, "reset", writer->zone->reset_seconds, USUAL_RESET_SECONDS);
    if (has_exit) {
        write_table(writer, "exits");
        for (Direction way = 0; way < DIRECTION_COUNT; way++)
            if (room->exits[way].exists)
                write_exit(writer, DIRECTION_NAMES[way], &room->exits[way]);
        write_table_end(writer);
    }
    write_spawns(writer, room->spawns);
    write_copies(writer, "items", room->copies);
    write_details(writer, room->details, NULL);
    write_closing(writer);
}
