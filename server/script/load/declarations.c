/* declarations.c - the words of a world file. `room "yard" { ... }` is two calls: the first takes
 * the name, and returns a function that takes the table. */
#include "load/fields.h"

/* Each definition earns its file more time, so that no world is too large to load. */
enum { TIME_PER_DEFINITION_NS = NS_PER_MS / 10, MAX_NAME = 100 };

static Loader *loader_of(lua_State *lua)
{
    Loader *loader = script_of(lua)->loader;
    if (!loader)
        luaL_error(lua, "definitions belong in world files, outside any hook or timer");
    else if (loader->fault_count > MAX_FAULTS)
        luaL_error(lua, "too many faults to go on");
    return loader;
}

/* The line that the running file has reached, even if it is calling a helper from another. */
static Place place_of_caller(Loader *loader, const char *title)
{
    Place place = {.key = title, .number = 1, .file = loader->running};
    lua_Debug frame;
    for (int level = 1; lua_getstack(loader->lua, level, &frame); level++) {
        lua_getinfo(loader->lua, "Sl", &frame);
        if (strcmp(frame.source + 1, place.file->path) == 0) {
            place.number = frame.currentline;
            break;
        }
    }
    return place;
}

static const char *keep_joined(Loader *loader, const char *a, const char *b, const char *c)
{
    size_t size = strlen(a) + strlen(b) + strlen(c) + 1;
    char *joined = loader_allocate(loader, size);
    stpcpy(stpcpy(stpcpy(joined, a), b), c);
    return joined;
}

/* The full id, or NULL once the fault is reported. */
static const char *make_id(Loader *loader, const Declaration *declaration, const char *name)
{
    const Place *place = &declaration->place;
    const char *slash = strchr(name, '/');
    if (!*name || strlen(name) > MAX_NAME || (slash && (!slash[1] || strchr(slash + 1, '/')))) {
        fault(loader, place, "should be a name of 1 to %d bytes, or zone/name", MAX_NAME);
        return NULL;
    }
    if (declaration->kind->zoned)
        return slash ? name : keep_joined(loader, place->file->zone, "/", name);
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-")]) {
        fault(loader, place, "should be one word in lower case");
        return NULL;
    }
    return name;
}

/* A world may replace what the rules define, but nothing else is defined twice. */
static void enter_in_catalogue(Loader *loader, Declaration *declaration, const char *id)
{
    loader->id.length = 0;
    buffer_add_text(&loader->id, declaration->kind->name);
    buffer_add_byte(&loader->id, ' ');
    buffer_add_text(&loader->id, id);
    const char *key = buffer_text(&loader->id);
    const Declaration *earlier = name_map_get(&loader->declarations_by_id, key);
    if (earlier && earlier->place.file->built_in == declaration->place.file->built_in) {
        fault(loader, &declaration->place, "is already defined at %s:%d", earlier->place.file->path,
              earlier->place.number);
        return;
    }
    *(const char **)declaration->definition = id;
    name_map_put(&loader->declarations_by_id, key, declaration);
    catalogue_put(catalogue_of(loader->content, declaration->kind), id, declaration->definition);
    arrput(loader->declarations, declaration);
}

static int take_table(lua_State *lua)
{
    Loader *loader = loader_of(lua);
    Declaration *declaration = lua_touserdata(lua, lua_upvalueindex(1));
    if (declaration->has_table)
        return luaL_error(lua, "%s already has its table", declaration->place.key);
    declaration->has_table = true;
    lua_settop(lua, 1);
    shape_read(loader, &declaration->place, declaration->kind->shape, declaration->definition);
    return 0;
}

static const char *make_title(Loader *loader, const char *word, const char *name)
{
    loader->id.length = 0;
    buffer_format(&loader->id, "%s \"%.*s\"", word, MAX_NAME, name);
    return arena_copy(&loader->scratch, buffer_text(&loader->id));
}

static int declare(lua_State *lua)
{
    Loader *loader = loader_of(lua);
    const Kind *kind = KINDS[lua_tointeger(lua, lua_upvalueindex(1))];
    if (lua_type(lua, 1) != LUA_TSTRING || lua_gettop(lua) != 1)
        return luaL_error(lua, "write this as: %s \"name\" { ... }", kind->name);
    sandbox_of(lua)->time.limit += TIME_PER_DEFINITION_NS;

    Declaration *declaration = arena_zeroed(&loader->scratch, sizeof *declaration);
    declaration->kind = kind;
    declaration->place =
        place_of_caller(loader, make_title(loader, kind->name, lua_tostring(lua, 1)));
    declaration->definition = shape_create(loader, kind->shape);
    const char *id =
        make_id(loader, declaration, text_read(loader, &declaration->place, LAYOUT_LINE));
    if (id)
        enter_in_catalogue(loader, declaration, id);

    lua_pushlightuserdata(lua, declaration);
    lua_pushcclosure(lua, take_table, 1);
    return 1;
}

void help_add(Loader *loader, const Place *place, const char *topic, const char *text,
              size_t length)
{
    topic = text_keep(loader, place, topic, strlen(topic), LAYOUT_LINE);
    const char *page = text_keep(loader, place, text, length, LAYOUT_PAGE);
    name_map_put(&loader->content->help, topic, (char *)page);
}

static int take_help_page(lua_State *lua)
{
    Loader *loader = loader_of(lua);
    const char *topic = lua_tostring(lua, lua_upvalueindex(1));
    Place place = place_of_caller(loader, make_title(loader, "help", topic));
    lua_settop(lua, 1);
    if (expect_type(loader, &place, LUA_TSTRING, "text, as in [[ ... ]]"))
        help_add(loader, &place, topic, lua_tostring(lua, 1), lua_rawlen(lua, 1));
    return 0;
}

static int declare_help(lua_State *lua)
{
    luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    lua_pushcclosure(lua, take_help_page, 1);
    return 1;
}

static int declare_table(lua_State *lua, const char *title, void (*read)(Loader *, const Place *))
{
    Loader *loader = loader_of(lua);
    Place place = place_of_caller(loader, title);
    lua_settop(lua, 1);
    read(loader, &place);
    return 0;
}

static int declare_tuning(lua_State *lua)
{
    return declare_table(lua, "tuning", tuning_read);
}

static int declare_wording(lua_State *lua)
{
    return declare_table(lua, "wording", wording_read);
}

void declarations_open(lua_State *lua)
{
    for (int i = 0; KINDS[i]; i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, declare, 1);
        lua_setglobal(lua, KINDS[i]->name);
    }
    lua_register(lua, "help", declare_help);
    lua_register(lua, "tuning", declare_tuning);
    lua_register(lua, "wording", declare_wording);
}
