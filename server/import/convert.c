/* convert.c - from the records that were read to a folder for each zone, and the report. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "write/writer.h"

/* The Temple of Midgaard, where both games put a new character. */
enum { STOCK_START = 3001 };

static const struct {
    CirclePart part;
    const char *name;
    void (*write)(Writer *writer, const Record *record);
} ZONE_FILES[] = {
    {CIRCLE_ROOMS, "rooms.lua", write_room},
    {CIRCLE_MOBILES, "monsters.lua", write_monster},
    {CIRCLE_OBJECTS, "items.lua", write_item},
};

static const Chamber *usual_start(const CircleWorld *world)
{
    const Chamber *stock = record_find(world, CIRCLE_ROOMS, STOCK_START);
    if (stock)
        return stock;
    ARRAY_EACH(record, world->records[CIRCLE_ROOMS]) {
        const Chamber *room = (Chamber *)*record;
        for (Direction way = 0; way < DIRECTION_COUNT; way++)
            if (room->exits[way].exists && record_find(world, CIRCLE_ROOMS, room->exits[way].to))
                return room;
    }
    return (Chamber *)world->records[CIRCLE_ROOMS][0];
}

static Buffer *add_file(ImportedWorld *result, char *path)
{
    ImportedFile *file = arraddnptr(result->files, 1);
    file->path = path;
    file->text = (Buffer){0};
    return &file->text;
}

static void write_zone(Writer *writer, const Zone *zone, ImportedWorld *result)
{
    writer->zone = zone;
    for (size_t i = 0; i < COUNT_OF(ZONE_FILES); i++) {
        Record **records = zone->members[ZONE_FILES[i].part];
        if (!records)
            continue;
        writer->out = add_file(result, string_format("%s/%s", zone->record.id, ZONE_FILES[i].name));
        write_comment(writer, "", zone->record.name);
        write_comment(writer, "Built by: ", zone->builders);
        ARRAY_EACH(record, records)
            ZONE_FILES[i].write(writer, writer->record = *record);
    }
}

static void summarise(const CircleWorld *world, Buffer *out)
{
    size_t variants = 0;
    size_t shops = 0;
    ARRAY_EACH(record, world->records[CIRCLE_MOBILES]) {
        const Mobile *mobile = (Mobile *)*record;
        variants += mobile->outfits ? arrlenu(mobile->outfits) - 1 : 0;
        shops += mobile->shop != NULL;
    }
    buffer_format(out,
                  "Carried over:\n%7zu  zones\n%7zu  rooms\n%7zu  monsters\n%7zu  items\n"
                  "%7zu  shops\n%7zu  monsters and %zu items placed by resets\n",
                  arrlenu(world->records[CIRCLE_ZONES]), arrlenu(world->records[CIRCLE_ROOMS]),
                  arrlenu(world->records[CIRCLE_MOBILES]), arrlenu(world->records[CIRCLE_OBJECTS]),
                  shops, arrlenu(world->spawns), arrlenu(world->copies));
    if (variants)
        buffer_format(out, "%7zu  more monsters, ending in _v2 and so on, to carry other gear\n",
                      variants);
    const Record *start = &world->start->record;
    buffer_format(
        out,
        "Players start in %s/%s.\n"
        "Health, damage, armour and exp were rescaled by level; gold and prices were not.\n"
        "\nNot carried over as they were:\n",
        start->zone->record.id, start->id);
    losses_summarise(&world->losses, out);
    buffer_add_text(out,
                    "         any special procedure that only the old server's C code names\n");
}

const char *circle_convert(CircleWorld *world, const Tuning *tuning, int32_t start,
                           ImportedWorld *result)
{
    if (!world->records[CIRCLE_ROOMS])
        return "it has no rooms";
    world_link(world);
    world->start =
        start == CIRCLE_USUAL_START ? usual_start(world) : record_find(world, CIRCLE_ROOMS, start);
    if (!world->start)
        return "it has no room with the number given as the start";
    world_run_resets(world);

    Writer writer = {.world = world, .tuning = tuning, .pars = find_pars(world)};
    ARRAY_EACH(zone, world->records[CIRCLE_ZONES])
        write_zone(&writer, (Zone *)*zone, result);
    free(writer.pars);

    summarise(world, &result->summary);
    Buffer *report = add_file(result, string_copy("import-report.txt"));
    buffer_add_text(report, buffer_text(&result->summary));
    losses_list(&world->losses, report);
    return NULL;
}

void imported_world_free(ImportedWorld *result)
{
    ARRAY_EACH(file, result->files) {
        free(file->path);
        buffer_free(&file->text);
    }
    arrfree(result->files);
    buffer_free(&result->summary);
}
