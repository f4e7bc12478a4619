/* resets.c - CircleMUD fills a zone by running a list of commands, where Fray lists what each room
 * holds. So the commands are run once here, and what they leave is what gets written. */
#include "fray/base/name_map.h"
#include "records.h"

enum { MAX_CONTAINER_DEPTH = 8, MAX_LIST = 10000 };

typedef struct {
    CircleWorld *world;
    Record place; /* the zone, at the command's line */
    Spawn *spawn; /* the last that was made */
    Loss failure; /* why the last command failed; LOSS_COUNT if it ran */
} Run;

#define FAIL(run, loss, ...) \
    lose(&(run)->world->losses, (run)->failure = (loss), &(run)->place, __VA_ARGS__)

static void *need(Run *run, CirclePart part, const char *noun, int32_t vnum)
{
    void *record = record_find(run->world, part, vnum);
    if (!record)
        FAIL(run, LOSS_RESET, "there is no %s %d", noun, vnum);
    return record;
}

static bool has_space(Run *run, const Record *record, int32_t made, int32_t limit, size_t listed)
{
    if (made >= limit)
        FAIL(run, LOSS_RESET_LIMIT, "%s %d is limited to %d", record->noun, record->vnum, limit);
    else if (listed >= MAX_LIST)
        FAIL(run, LOSS_RESET, "there are already %d in that place", MAX_LIST);
    return run->failure == LOSS_COUNT;
}

static void load_mobile(Run *run, const int32_t *arguments)
{
    Mobile *mobile = need(run, CIRCLE_MOBILES, "mobile", arguments[0]);
    Chamber *room = mobile ? need(run, CIRCLE_ROOMS, "room", arguments[2]) : NULL;
    if (!room ||
        !has_space(run, &mobile->record, mobile->spawn_count, arguments[1], arrlenu(room->spawns)))
        return;
    run->spawn = arena_zeroed(&run->world->arena, sizeof(Spawn));
    run->spawn->mobile = mobile;
    mobile->spawn_count++;
    arrput(run->world->spawns, run->spawn);
    arrput(room->spawns, run->spawn);
}

static void load_object(Run *run, const int32_t *arguments, Copy ***list, int depth)
{
    Object *object = need(run, CIRCLE_OBJECTS, "object", arguments[0]);
    if (!object ||
        !has_space(run, &object->record, object->copy_count, arguments[1], arrlenu(*list)))
        return;
    Copy *copy = arena_zeroed(&run->world->arena, sizeof *copy);
    *copy = (Copy){.object = object, .depth = depth};
    object->copy_count++;
    object->newest_copy = copy;
    arrput(run->world->copies, copy);
    arrput(*list, copy);
}

static void put_in_room(Run *run, const int32_t *arguments)
{
    Chamber *room = need(run, CIRCLE_ROOMS, "room", arguments[2]);
    if (room)
        load_object(run, arguments, &room->copies, 0);
}

static void put_in_container(Run *run, const int32_t *arguments)
{
    const Object *container = need(run, CIRCLE_OBJECTS, "object", arguments[2]);
    if (!container)
        return;
    Copy *outer = container->newest_copy;
    if (!outer)
        FAIL(run, LOSS_RESET, "object %d has not been loaded yet", arguments[2]);
    else if (container->type != TYPE_CONTAINER)
        FAIL(run, LOSS_RESET, "object %d is no container", arguments[2]);
    else if (outer->depth >= MAX_CONTAINER_DEPTH)
        FAIL(run, LOSS_RESET, "containers are nested over %d deep", MAX_CONTAINER_DEPTH);
    else
        load_object(run, arguments, &outer->contents, outer->depth + 1);
}

static bool is_stock(const Shop *shop, int32_t vnum)
{
    if (shop)
        ARRAY_EACH(product, shop->products)
            if (*product == vnum)
                return true;
    return false;
}

/* A keeper is given one of each product to copy from, which a shop of Fray's does not need. */
static void give(Run *run, const int32_t *arguments, bool to_wear)
{
    Spawn *spawn = run->spawn;
    if (!spawn)
        FAIL(run, LOSS_RESET, "no mobile has been loaded to take object %d", arguments[0]);
    else if (to_wear || !is_stock(spawn->mobile->shop, arguments[0]))
        load_object(run, arguments, to_wear ? &spawn->equipped : &spawn->carried, 0);
}

static void remove_from_room(Run *run, const int32_t *arguments)
{
    Chamber *room = need(run, CIRCLE_ROOMS, "room", arguments[0]);
    for (ptrdiff_t i = room ? arrlen(room->copies) - 1 : -1; i >= 0; i--) {
        Object *object = room->copies[i]->object;
        if (object->record.vnum == arguments[1]) {
            object->copy_count--;
            arrdel(room->copies, i);
            return;
        }
    }
}

static void set_door(Run *run, const int32_t *arguments)
{
    Chamber *room = need(run, CIRCLE_ROOMS, "room", arguments[0]);
    if (!room)
        return;
    bool is_direction = arguments[1] >= 0 && arguments[1] < DIRECTION_COUNT;
    Exit *exit = is_direction ? &room->exits[CIRCLE_DIRECTIONS[arguments[1]]] : NULL;
    if (!exit || !exit->exists)
        FAIL(run, LOSS_RESET, "room %d has no exit %d", arguments[0], arguments[1]);
    else if (arguments[2] < 0 || arguments[2] >= DOOR_STATE_COUNT)
        FAIL(run, LOSS_RESET, "a door has no state %d", arguments[2]);
    else if (!exit->has_door && arguments[2] != DOOR_OPEN)
        FAIL(run, LOSS_RESET, "exit %d of room %d has no door", arguments[1], arguments[0]);
    else
        exit->state = (DoorState)arguments[2];
}

static void run_command(Run *run, const Reset *reset)
{
    const int32_t *arguments = reset->arguments;
    switch (reset->command) {
    case 'M':
        load_mobile(run, arguments);
        break;
    case 'O':
        put_in_room(run, arguments);
        break;
    case 'P':
        put_in_container(run, arguments);
        break;
    case 'G':
    case 'E':
        give(run, arguments, reset->command == 'E');
        break;
    case 'R':
        remove_from_room(run, arguments);
        break;
    case 'D':
        set_door(run, arguments);
        break;
    case 'T':
    case 'V':
        lose(&run->world->losses, LOSS_TRIGGER_USE, &run->place, "a %c reset", reset->command);
        break;
    default:
        FAIL(run, LOSS_RESET, "%c is no reset that Fray knows", reset->command);
    }
}

static void run_zone(CircleWorld *world, const Zone *zone)
{
    Run run = {.world = world, .place = zone->record, .failure = LOSS_RESET};
    ARRAY_EACH(reset, zone->resets) {
        run.place.line = reset->line;
        if (reset->follows_last && run.failure != LOSS_COUNT) {
            FAIL(&run, run.failure, "it depends on the one before, which did not run");
        } else {
            run.failure = LOSS_COUNT;
            run_command(&run, reset);
        }
    }
}

static void describe_copies(Buffer *out, Copy **copies)
{
    ARRAY_EACH(copy, copies) {
        buffer_format(out, " %d(", (*copy)->object->record.vnum);
        describe_copies(out, (*copy)->contents);
        buffer_add_byte(out, ')');
    }
}

/* What a monster carries is part of its definition, so each outfit needs one. */
static void sort_out_outfits(CircleWorld *world)
{
    NameMap first_wearers = {0};
    Buffer outfit = {0};
    ARRAY_EACH(entry, world->spawns) {
        Spawn *spawn = *entry;
        ARRAY_EACH(copy, spawn->carried)
            arrput(spawn->equipped, *copy);
        outfit.length = 0;
        buffer_add_number(&outfit, spawn->mobile->record.vnum);
        describe_copies(&outfit, spawn->equipped);
        const Spawn *first = name_map_get(&first_wearers, buffer_text(&outfit));
        spawn->outfit = first ? first->outfit : arrlenu(spawn->mobile->outfits);
        if (first)
            continue;
        name_map_put(&first_wearers, buffer_text(&outfit), spawn);
        arrput(spawn->mobile->outfits, spawn);
    }
    buffer_free(&outfit);
    name_map_clear(&first_wearers);
}

void world_run_resets(CircleWorld *world)
{
    ARRAY_EACH(zone, world->records[CIRCLE_ZONES])
        run_zone(world, (Zone *)*zone);
    sort_out_outfits(world);
}
