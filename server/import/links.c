/* links.c - joins up the records once all have been read. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "fray/base/memory.h"
#include "fray/base/name_map.h"
#include "fray/base/numbers.h"
#include "records.h"

enum { MAX_SLUG = 24, USUAL_RESET_SECONDS = 1800 };

static int compare_records(const void *left, const void *right)
{
    const Record *a = *(const Record *const *)left;
    const Record *b = *(const Record *const *)right;
    return a->vnum != b->vnum ? compare64(a->vnum, b->vnum) : compare64(a->order, b->order);
}

static void sort_and_drop_duplicates(CircleWorld *world, CirclePart part)
{
    Record **records = world->records[part];
    if (!records)
        return;
    qsort((void *)records, arrlenu(records), sizeof(Record *), compare_records);
    size_t kept = 1;
    for (size_t i = 1; i < arrlenu(records); i++) {
        const Record *last = records[kept - 1];
        if (records[i]->vnum != last->vnum) {
            records[kept++] = records[i];
            continue;
        }
        lose(&world->losses, LOSS_DUPLICATE, records[i], "already at %s:%d", last->path,
             last->line);
        record_free(part, records[i]);
    }
    stbds_header(records)->length = kept;
}

static int compare_vnum(const void *vnum, const void *entry)
{
    return compare64(*(const int32_t *)vnum, (*(const Record *const *)entry)->vnum);
}

void *record_find(const CircleWorld *world, CirclePart part, int32_t vnum)
{
    Record **records = world->records[part];
    Record **found = records ? (Record **)bsearch(&vnum, (const void *)records, arrlenu(records),
                                                  sizeof(Record *), compare_vnum)
                             : NULL;
    return found ? *found : NULL;
}

static const char *without_article(const char *name)
{
    static const char *const ARTICLES[] = {"a ", "an ", "the ", "some "};
    for (size_t i = 0; i < COUNT_OF(ARTICLES); i++)
        if (strncasecmp(name, ARTICLES[i], strlen(ARTICLES[i])) == 0)
            return name + strlen(ARTICLES[i]);
    return name;
}

/* "The Baker's Shop" gives "bakers_shop". It keeps as many whole words as fit. */
static void add_slug(Buffer *out, const Record *record)
{
    buffer_reserve(out, MAX_SLUG);
    size_t start = out->length;
    size_t last_gap = 0;
    for (const char *at = without_article(record->name); *at; at++) {
        if (isalnum((unsigned char)*at)) {
            buffer_add_byte(out, (char)tolower((unsigned char)*at));
        } else if ((*at == ' ' || *at == '-') && out->length > start &&
                   out->data[out->length - 1] != '_') {
            last_gap = out->length;
            buffer_add_byte(out, '_');
        }
        if (out->length - start > MAX_SLUG) {
            out->length = last_gap ? last_gap : out->length;
            break;
        }
    }
    if (out->length == start)
        buffer_add_text(out, record->noun);
    else if (out->data[out->length - 1] == '_')
        out->length--;
}

/* A zone's number comes first, so that folders sort as the old files did. */
static void give_id(CircleWorld *world, Record *record, bool is_zone)
{
    Buffer id = {0};
    if (is_zone)
        buffer_format(&id, "%d_", record->vnum);
    add_slug(&id, record);
    if (!is_zone)
        buffer_format(&id, "_%d", record->vnum);
    record->id = arena_copy(&world->arena, buffer_text(&id));
    buffer_free(&id);
}

static int compare_bottoms(const void *left, const void *right)
{
    const Zone *a = *(const Zone *const *)left;
    const Zone *b = *(const Zone *const *)right;
    return a->bottom != b->bottom ? compare64(a->bottom, b->bottom) : compare_records(left, right);
}

/* For records that no zone's range holds. */
static Zone *stray_zone(CircleWorld *world, NameMap *strays, int32_t vnum)
{
    char id[sizeof "unzoned_-2147483648"];
    snprintf(id, sizeof id, "unzoned_%d", vnum / VNUMS_PER_ZONE);
    Zone *zone = name_map_get(strays, id);
    if (zone)
        return zone;
    zone = arena_zeroed(&world->arena, sizeof *zone);
    *zone = (Zone){.record = {.id = arena_copy(&world->arena, id), .name = ""},
                   .builders = "",
                   .reset_seconds = USUAL_RESET_SECONDS};
    name_map_put(strays, id, zone);
    arrput(world->records[CIRCLE_ZONES], &zone->record);
    return zone;
}

static void assign_zones(CircleWorld *world)
{
    Zone **zones = NULL;
    ARRAY_EACH(zone, world->records[CIRCLE_ZONES]) {
        give_id(world, *zone, true);
        arrput(zones, (Zone *)*zone);
    }
    if (zones)
        qsort((void *)zones, arrlenu(zones), sizeof(Zone *), compare_bottoms);
    NameMap strays = {0};
    for (CirclePart part = CIRCLE_ROOMS; part <= CIRCLE_OBJECTS; part++) {
        size_t next = 0;
        ARRAY_EACH(entry, world->records[part]) {
            Record *record = *entry;
            while (next < arrlenu(zones) && zones[next]->top < record->vnum)
                next++;
            bool is_zoned = next < arrlenu(zones) && zones[next]->bottom <= record->vnum;
            record->zone = is_zoned ? zones[next] : stray_zone(world, &strays, record->vnum);
            arrput(record->zone->members[part], record);
            give_id(world, record, false);
        }
    }
    name_map_clear(&strays);
    arrfree(zones);
}

static void assign_shops(CircleWorld *world)
{
    ARRAY_EACH(record, world->records[CIRCLE_SHOPS]) {
        const Shop *shop = (Shop *)*record;
        Mobile *keeper = record_find(world, CIRCLE_MOBILES, shop->keeper);
        if (!keeper)
            lose(&world->losses, LOSS_SHOP, *record, "there is no mobile %d to keep it",
                 shop->keeper);
        else if (keeper->shop)
            lose(&world->losses, LOSS_SHOP, *record, "mobile %d already keeps shop %d",
                 shop->keeper, keeper->shop->record.vnum);
        else
            keeper->shop = shop;
    }
}

void world_link(CircleWorld *world)
{
    for (CirclePart part = 0; part <= CIRCLE_SHOPS; part++)
        sort_and_drop_duplicates(world, part);
    assign_zones(world);
    assign_shops(world);
}
