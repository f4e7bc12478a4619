/* battle_map.c - reads the JSON map that a room names. */
#include "fray/world/battle_map.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdlib.h>

#include "fray/base/text.h"
#include "fray/script/source_text.h"
#include "load/fields.h"

/* Each costs a search of the text for its line. */
enum { MOST_FAULTS_SHOWN = 100, MOST_QUOTED = 40 };

typedef struct {
    Loader *loader;
    const char *path, *text;
    const char *section; /* where in the text the part that is being read begins */
    BattleMap *map;
    Ground *ground;
    int32_t faults;
} Reading;

static const char *find_quoted(const char *text, const char *word)
{
    char *quoted = string_format("\"%s\"", word);
    const char *found = strstr(text, quoted);
    free(quoted);
    return found ? found : text;
}

static void report_at_line(Reading *reading, int line, const char *message)
{
    fault_as_is(reading->loader, reading->loader->running,
                string_format("%s:%d: %s", reading->path, line, message));
}

/* Jansson keeps no lines, so a fault is put where `word` first stands in the section. */
__attribute__((format(printf, 3, 4))) static void report(Reading *reading, const char *word,
                                                         const char *format, ...)
{
    if (++reading->faults > MOST_FAULTS_SHOWN)
        return;
    char message[300];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    int line = 1;
    const char *place = find_quoted(reading->section, word);
    for (const char *letter = reading->text; letter < place; letter++)
        line += *letter == '\n';
    report_at_line(reading, line, message);
}

/* Whether it is an object. `word` is where it stands, and `subject` what to call it. */
static bool check_keys(Reading *reading, json_t *object, const char *word, const char *subject,
                       const char *const *known)
{
    if (!json_is_object(object)) {
        report(reading, word, "%s: should be an object in braces", subject);
        return false;
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        Suggestion suggestion = {.typed = key};
        const char *const *name = known;
        for (; *name && strcmp(*name, key) != 0; name++)
            suggestion_offer(&suggestion, *name);
        if (!*name && suggestion.best)
            report(reading, *word ? word : key, "%s: unknown key \"%.*s\"; did you mean \"%s\"?",
                   subject, MOST_QUOTED, key, suggestion.best);
        else if (!*name)
            report(reading, *word ? word : key, "%s: unknown key \"%.*s\"", subject, MOST_QUOTED,
                   key);
    }
    return true;
}

/* 0 unless it is a whole number from 1 to `most`. */
static int32_t count_in(const json_t *value, int32_t most)
{
    json_int_t number = json_integer_value(value);
    return number >= 1 && number <= most ? (int32_t)number : 0;
}

static int32_t read_size(Reading *reading, const json_t *root, const char *key)
{
    int32_t size = count_in(json_object_get(root, key), MAX_MAP_SIDE);
    if (!size)
        report(reading, key, "\"%s\" should be a whole number from 1 to %d", key, MAX_MAP_SIDE);
    return size;
}

static bool read_hex_name(Reading *reading, const char *name, Hex *hex)
{
    const BattleMap *map = reading->map;
    HexName last = hex_name((Hex){(int16_t)(map->columns - 1), (int16_t)(map->rows - 1)});
    if (!hex_parse(name, hex))
        report(reading, name, "\"%.*s\" is not the name of a hex, such as \"C4\"", MOST_QUOTED,
               name);
    else if (!map_contains(map, *hex))
        report(reading, name, "hex %s: off the map, which ends at %s", name, last.text);
    else
        return true;
    return false;
}

static void read_walls(Reading *reading, const char *name, Hex hex, const json_t *sides)
{
    if (json_is_string(sides) && strcmp(json_string_value(sides), "all") == 0) {
        for (HexSide side = 0; side < HEX_SIDE_COUNT; side++)
            map_build_wall(reading->map, reading->ground, hex, side);
    } else if (!json_is_array(sides)) {
        report(reading, name, "hex %s: \"blocked\" should be \"all\" or a list of sides", name);
    }
    for (size_t i = 0; i < json_array_size(sides); i++) {
        const char *word = json_string_value(json_array_get(sides, i));
        HexSide side = hex_side_parse(word ? word : "");
        if (side != HEX_SIDE_COUNT)
            map_build_wall(reading->map, reading->ground, hex, side);
        else
            report(reading, name, "hex %s: \"%.*s\" is no side; they are n, ne, se, s, sw and nw",
                   name, MOST_QUOTED, word ? word : "?");
    }
}

static void read_hex(Reading *reading, const char *name, Hex hex, json_t *entry)
{
    char *subject = string_format("hex %s", name);
    check_keys(reading, entry, name, subject,
               (const char *const[]){"blocked", "cost", "note", NULL});
    free(subject);
    const json_t *sides = json_object_get(entry, "blocked");
    const json_t *cost = json_object_get(entry, "cost");
    if (sides)
        read_walls(reading, name, hex, sides);
    int32_t points = cost ? count_in(cost, MAX_TRAVEL_COST) : 1;
    if (points)
        reading->ground[map_index(reading->map, hex)].extra_cost = (uint8_t)(points - 1);
    else
        report(reading, name, "hex %s: \"cost\" should be a whole number from 1 to %d", name,
               MAX_TRAVEL_COST);
}

static void read_hexes(Reading *reading, json_t *hexes)
{
    reading->section = find_quoted(reading->text, "hexes");
    if (hexes && !json_is_object(hexes))
        report(reading, "hexes", "\"hexes\" should be an object with a key for each hex");
    bool *seen = memory_zeroed(map_area(reading->map));
    const char *name = NULL;
    json_t *entry = NULL;
    json_object_foreach(hexes, name, entry) {
        Hex hex;
        if (!read_hex_name(reading, name, &hex))
            continue;
        if (seen[map_index(reading->map, hex)])
            report(reading, name, "hex %s: given twice", name);
        seen[map_index(reading->map, hex)] = true;
        read_hex(reading, name, hex, entry);
    }
    free(seen);
}

/* A flag by map_index() for each hex that can be walked to, which the caller frees. */
static bool *flood_from(const BattleMap *map, Hex first)
{
    bool *reached = memory_zeroed(map_area(map));
    Hex *frontier = NULL;
    arrput(frontier, first);
    while (arrlen(frontier)) {
        Hex hex = arrpop(frontier);
        if (reached[map_index(map, hex)])
            continue;
        reached[map_index(map, hex)] = true;
        for (HexSide side = 0; side < HEX_SIDE_COUNT; side++)
            if (map_is_open(map, hex, side))
                arrput(frontier, hex_neighbour(hex, side));
    }
    arrfree(frontier);
    return reached;
}

/* `reached` is NULL until the first start has been read. */
static void read_start(Reading *reading, const char *name, Hex *hex, bool **reached)
{
    const BattleMap *map = reading->map;
    if (!read_hex_name(reading, name ? name : "?", hex))
        return;
    if (map_is_impassable(map, *hex))
        report(reading, name, "hex %s: a start, but blocked on all six sides", name);
    else if (!*reached)
        *reached = flood_from(map, *hex);
    else if (!(*reached)[map_index(map, *hex)])
        report(reading, name, "hex %s: a start, but walled off from the first start", name);
}

static void read_starts(Reading *reading, json_t *starts)
{
    reading->section = find_quoted(reading->text, "starts");
    if (starts && !check_keys(reading, starts, "starts", "\"starts\"", TEAM_NAMES))
        return;
    bool *reached = NULL;
    for (Team team = 0; team < TEAM_COUNT; team++) {
        const json_t *names = json_object_get(starts, TEAM_NAMES[team]);
        size_t count = json_array_size(names);
        if (!count || count > map_area(reading->map)) {
            report(reading, TEAM_NAMES[team],
                   "\"starts\" needs \"%s\", a list of the hexes at which that team enters",
                   TEAM_NAMES[team]);
            continue;
        }
        Hex *hexes = loader_allocate(reading->loader, count * sizeof *hexes);
        for (size_t i = 0; i < count; i++)
            read_start(reading, json_string_value(json_array_get(names, i)), &hexes[i], &reached);
        reading->map->starts[team].hexes = hexes;
        reading->map->starts[team].count = (int32_t)count;
    }
    free(reached);
}

static void read_map(Reading *reading, json_t *root)
{
    static const char *const KEYS[] = {"note", "columns", "rows", "starts", "hexes", NULL};
    if (!check_keys(reading, root, "", "the map", KEYS))
        return;
    BattleMap *map = reading->map;
    map->columns = read_size(reading, root, "columns");
    map->rows = read_size(reading, root, "rows");
    if (!map_area(map))
        return;
    map->ground = reading->ground =
        loader_allocate(reading->loader, map_area(map) * sizeof(Ground));
    read_hexes(reading, json_object_get(root, "hexes"));
    read_starts(reading, json_object_get(root, "starts"));
}

static BattleMap *parse_map(Loader *loader, const char *path, const char *text)
{
    Reading reading = {.loader = loader,
                       .path = path,
                       .text = text,
                       .section = text,
                       .map = loader_allocate(loader, sizeof(BattleMap))};
    json_error_t error;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (root)
        read_map(&reading, root);
    else
        report_at_line(&reading, error.line > 0 ? error.line : 1, error.text);
    json_decref(root);
    if (reading.faults > MOST_FAULTS_SHOWN)
        report_at_line(&reading, 1, "the map has more faults than are shown");
    return reading.map;
}

/* A world file has no business reading anything outside its own folder. */
static bool is_map_in_folder(const char *name)
{
    const char *dot = strrchr(name, '.');
    return *name != '/' && strncmp(name, "../", 3) != 0 && !strstr(name, "/../") && dot &&
           text_index_of(dot, (const char *const[]){".json", NULL}) == 0;
}

void read_battle_map(Loader *loader, const Place *place, const Field *field, void *target)
{
    if (!expect_type(loader, place, LUA_TSTRING, "the name of a JSON file"))
        return;
    const char *name = text_read(loader, place, LAYOUT_EXACT);
    if (!is_map_in_folder(name)) {
        fault(loader, place, "should name a .json file in this file's folder, or below it");
        return;
    }
    const char *slash = strrchr(place->file->path, '/');
    char *path = string_format("%.*s%s", slash ? (int)(slash + 1 - place->file->path) : 0,
                               place->file->path, name);
    BattleMap *map = name_map_get(&loader->battle_maps, path);
    Buffer text = {0};
    const char *why = map ? NULL : source_text_read(path, &text);
    if (why) {
        fault(loader, place, "%s: %s", path, why);
    } else if (!map) {
        map = parse_map(loader, path, buffer_text(&text));
        name_map_put(&loader->battle_maps, path, map);
    }
    *(const BattleMap **)target = map;
    buffer_free(&text);
    free(path);
}
