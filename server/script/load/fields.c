#include "load/fields.h"

#include "fray/base/text.h"

enum { MAX_NESTING = 24, MAX_LIST = 100000, MAX_CONTENT_BYTES = 512 * MEGABYTE };

void *loader_allocate(Loader *loader, size_t size)
{
    loader->bytes += size;
    return arena_zeroed(&loader->content->arena, size);
}

/* Every value passes here before its reader has anything to free, so an error leaks nothing. */
bool expect_type(Loader *loader, const Place *place, int type, const char *wanted)
{
    if (loader->bytes > MAX_CONTENT_BYTES)
        luaL_error(loader->lua, "the world's definitions are over %d MB",
                   MAX_CONTENT_BYTES / MEGABYTE);
    if (lua_type(loader->lua, -1) == type)
        return true;
    fault(loader, place, "should be %s, not a %s", wanted, luaL_typename(loader->lua, -1));
    return false;
}

bool expect_table(Loader *loader, const Place *place, const char *wanted)
{
    sandbox_check_limits(loader->lua);
    luaL_checkstack(loader->lua, LUA_MINSTACK, NULL);
    int depth = 0;
    for (const Place *outer = place; outer; outer = outer->parent)
        depth++;
    if (depth > MAX_NESTING)
        luaL_error(loader->lua, "tables are nested more than %d deep", MAX_NESTING);
    return expect_type(loader, place, LUA_TTABLE, wanted);
}

bool next_named_entry(Loader *loader, const Place *table, Place *entry)
{
    lua_State *lua = loader->lua;
    for (; lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            *entry = place_of_key(table, lua_tostring(lua, -2));
            return true;
        }
        Place nameless = place_of_entry(table, (int32_t)lua_tointeger(lua, -2));
        fault(loader, &nameless, "needs a key, as in: key = value");
    }
    return false;
}

void read_flag(Loader *loader, const Place *place, const Field *field, void *target)
{
    if (expect_type(loader, place, LUA_TBOOLEAN, "true or false"))
        *(bool *)target = lua_toboolean(loader->lua, -1);
}

void read_number(Loader *loader, const Place *place, const Field *field, void *target)
{
    if (!expect_type(loader, place, LUA_TNUMBER, "a number"))
        return;
    int is_whole = false;
    lua_Integer number = lua_tointegerx(loader->lua, -1, &is_whole);
    if (is_whole && number >= field->min && number <= field->max)
        *(int32_t *)target = (int32_t)number;
    else
        fault(loader, place, "should be a whole number from %d to %d, not %.15g", field->min,
              field->max, lua_tonumber(loader->lua, -1));
}

void read_text(Loader *loader, const Place *place, const Field *field, void *target)
{
    *(const char **)target = text_read(loader, place, LAYOUT_LINE);
}

void read_paragraphs(Loader *loader, const Place *place, const Field *field, void *target)
{
    *(const char **)target = text_read(loader, place, LAYOUT_PARAGRAPHS);
}

void read_dice(Loader *loader, const Place *place, const Field *field, void *target)
{
    static const char WANTED[] = "dice, such as \"2d6+1\"";
    if (!lua_isnumber(loader->lua, -1) && !expect_type(loader, place, LUA_TSTRING, WANTED))
        return;
    const char *text = lua_tostring(loader->lua, -1);
    if (!dice_parse(text, target))
        fault(loader, place, "should be %s, not \"%s\"", WANTED, text);
}

/* -1, once reported, if the name is not in the list. */
static int find_name(Loader *loader, const Place *place, const char *name, const char *const *names)
{
    int index = text_index_of(name, names);
    if (index >= 0)
        return index;
    Suggestion suggestion = {.typed = name};
    for (int i = 0; names[i]; i++)
        suggestion_offer(&suggestion, names[i]);
    Buffer all = {0};
    text_add_list(&all, names);
    if (suggestion.best)
        fault_unknown(loader, place, "name", name, suggestion.best);
    else
        fault(loader, place, "\"%s\" is not one of: %s", name, buffer_text(&all));
    buffer_free(&all);
    return -1;
}

void read_choice(Loader *loader, const Place *place, const Field *field, void *target)
{
    if (!expect_type(loader, place, LUA_TSTRING, "a word in quotes"))
        return;
    int index = find_name(loader, place, lua_tostring(loader->lua, -1), field->names);
    if (index >= 0)
        memcpy(target, &index, sizeof index);
}

void read_set(Loader *loader, const Place *place, const Field *field, void *target)
{
    if (!expect_table(loader, place, "a list in braces"))
        return;
    bool *members = target;
    for (size_t i = 0; field->names[i]; i++)
        members[i] = false;
    for (lua_pushnil(loader->lua); lua_next(loader->lua, -2); lua_pop(loader->lua, 1)) {
        Place entry = place_of_entry(place, (int32_t)lua_tointeger(loader->lua, -2));
        int index = -1;
        read_choice(loader, &entry, field, &index);
        if (index >= 0)
            members[index] = true;
    }
}

void read_function(Loader *loader, const Place *place, const Field *field, void *target)
{
    if (!expect_type(loader, place, LUA_TFUNCTION, "a function"))
        return;
    lua_pushvalue(loader->lua, -1);
    *(ScriptRef *)target = luaL_ref(loader->lua, LUA_REGISTRYINDEX);
}

/* A copy that lasts until the end of the load, as a declaration's own place does. */
static const Place *place_keep(Loader *loader, const Place *place)
{
    if (!place->parent)
        return place;
    loader->bytes += sizeof *place;
    Place *copy = arena_zeroed(&loader->scratch, sizeof *copy);
    *copy = *place;
    copy->parent = place_keep(loader, place->parent);
    return copy;
}

void read_reference(Loader *loader, const Place *place, const Field *field, void *target)
{
    size_t faults_before = loader->fault_count;
    const char *name = text_read(loader, place, LAYOUT_LINE);
    if (loader->fault_count > faults_before)
        return;
    Link link = {field->kind, name, target, place_keep(loader, place)};
    arrput(loader->links, link);
}

static void shape_set_defaults(const Shape *shape, void *target)
{
    if (shape->defaults)
        memcpy(target, shape->defaults, shape->size);
    for (const Field *field = shape->fields; field->key; field++) {
        void *member = (char *)target + field->offset;
        if ((field->read == read_text || field->read == read_paragraphs) && !*(const char **)member)
            *(const char **)member = "";
    }
}

void *shape_create(Loader *loader, const Shape *shape)
{
    void *target = loader_allocate(loader, shape->size);
    shape_set_defaults(shape, target);
    return target;
}

static const Field *find_field(Loader *loader, const Place *entry, const Shape *shape)
{
    for (const Field *field = shape->fields; field->key; field++)
        if (strcmp(field->key, entry->key) == 0)
            return field;
    Suggestion suggestion = {.typed = entry->key};
    for (const Field *field = shape->fields; field->key; field++)
        suggestion_offer(&suggestion, field->key);
    fault_unknown(loader, entry, "key", entry->key, suggestion.best);
    return NULL;
}

void shape_read(Loader *loader, const Place *place, const Shape *shape, void *target)
{
    lua_State *lua = loader->lua;
    const Field *first = shape->fields;
    if (shape->shorthand && lua_type(lua, -1) == LUA_TSTRING) {
        first->read(loader, place, first, (char *)target + first->offset);
        return;
    }
    if (!expect_table(loader, place, shape->shorthand ? "a name in quotes, or a table" : "a table"))
        return;
    bool lacks_first = shape->shorthand;
    bool has_lone_key = false;
    size_t count = 0;
    Place entry;
    for (lua_pushnil(lua); next_named_entry(loader, place, &entry); lua_pop(lua, 1)) {
        const Field *field = find_field(loader, &entry, shape);
        if (!field)
            continue;
        entry.key = field->key; /* a link keeps it longer than Lua may */
        field->read(loader, &entry, field, (char *)target + field->offset);
        lacks_first &= field != first;
        has_lone_key = ++count == 1 && shape->lone_key && strcmp(field->key, shape->lone_key) == 0;
    }
    if (lacks_first && !has_lone_key)
        fault(loader, place, "needs the key \"%s\"", first->key);
}

void read_struct(Loader *loader, const Place *place, const Field *field, void *target)
{
    shape_set_defaults(field->shape, target);
    shape_read(loader, place, field->shape, target);
}

void read_struct_pointer(Loader *loader, const Place *place, const Field *field, void *target)
{
    void *inner = shape_create(loader, field->shape);
    memcpy(target, &inner, sizeof inner);
    shape_read(loader, place, field->shape, inner);
}

/* It has its full length from the start, because links point into it. */
static char *create_array(Loader *loader, size_t count, size_t element_size)
{
    loader->bytes += count * element_size;
    char *array = stbds_arrgrowf(NULL, element_size, count, 0);
    stbds_header(array)->length = count;
    arrput(loader->content->script->arrays, array);
    return memset(array, 0, count * element_size);
}

void read_list(Loader *loader, const Place *place, const Field *field, void *target)
{
    lua_State *lua = loader->lua;
    if (!expect_table(loader, place, "a list in braces"))
        return;
    size_t count = count_entries(lua, -1);
    if (count != lua_rawlen(lua, -1) || count > MAX_LIST) {
        fault(loader, place, "should be a list of up to %d entries, with no keys and no nil",
              MAX_LIST);
        return;
    }
    char *array = count ? create_array(loader, count, field->element_size) : NULL;
    memcpy(target, &array, sizeof array);
    for (size_t i = 0; i < count; i++) {
        Place entry = place_of_entry(place, (int32_t)i + 1);
        lua_rawgeti(lua, -1, entry.number);
        field->element->read(loader, &entry, field->element, array + i * field->element_size);
        lua_pop(lua, 1);
    }
}

void read_named(Loader *loader, const Place *place, const Field *field, void *target)
{
    if (!expect_table(loader, place, "a table"))
        return;
    Place entry;
    for (lua_pushnil(loader->lua); next_named_entry(loader, place, &entry);
         lua_pop(loader->lua, 1)) {
        int index = find_name(loader, &entry, entry.key, field->names);
        if (index < 0)
            continue;
        entry.key = field->names[index];
        field->element->read(loader, &entry, field->element,
                             (char *)target + (size_t)index * field->element_size);
    }
}
