#include "api/api.h"
#include "fray/base/text.h"

enum { MAX_LINE = 4096, MAX_CREATIONS = 10000 };

World *world_of(lua_State *lua)
{
    World *world = script_of(lua)->world;
    if (!world)
        luaL_error(lua, "there is no game while files load; do this in a hook or fray.after()");
    return world;
}

int32_t check_number(lua_State *lua, int index, int32_t low, int32_t high)
{
    lua_Number number = luaL_checknumber(lua, index);
    if (!(number >= low && number <= high))
        luaL_argerror(lua, index, lua_pushfstring(lua, "should be from %d to %d", low, high));
    return (int32_t)number;
}

DiceRoll check_dice(lua_State *lua, int index)
{
    DiceRoll roll = {0};
    const char *text = luaL_checkstring(lua, index);
    if (!dice_parse(text, &roll))
        luaL_error(lua, "\"%s\" should be dice, such as \"2d6+1\"", text);
    return roll;
}

static void refuse_name(lua_State *lua, const char *what, const char *name, const char *nearest)
{
    luaL_error(lua, nearest ? "unknown %s \"%s\"; did you mean \"%s\"?" : "unknown %s \"%s\"", what,
               name, nearest);
}

int check_choice(lua_State *lua, int index, const char *const *names)
{
    const char *name = luaL_checkstring(lua, index);
    const char *const *recalled = name_recall(lua, name, names);
    if (recalled)
        return (int)(recalled - names);
    int choice = text_index_of(name, names);
    if (choice >= 0) {
        name_remember(lua, index, names, &names[choice]);
        return choice;
    }
    Buffer *all = &script_of(lua)->scratch;
    all->length = 0;
    text_add_list(all, names);
    return luaL_error(lua, "\"%s\" is not one of: %s", name, buffer_text(all));
}

/* A queued action has no caller, but remembers the one that it had. */
static const char *zone_of_caller(lua_State *lua)
{
    const Script *script = script_of(lua);
    lua_Debug caller;
    const char *path = sandbox_find_caller(lua, &caller) ? caller.source + 1 : script->terms.path;
    const char *zone = path ? name_map_get(&script->zones_by_path, path) : NULL;
    return zone ? zone : RULES_ZONE;
}

const void *find_definition(lua_State *lua, const char *name, const Kind *kind)
{
    Script *script = script_of(lua);
    return definition_find(script->content, kind, kind->zoned ? zone_of_caller(lua) : "", name,
                           &script->scratch);
}

const void *check_definition(lua_State *lua, int index, const Kind *kind)
{
    const char *name = luaL_checkstring(lua, index);
    const void *definition = name_recall(lua, name, kind);
    if (definition)
        return definition;
    definition = find_definition(lua, name, kind);
    if (!definition)
        refuse_name(lua, kind->name, name,
                    definition_suggest(script_of(lua)->content, kind, zone_of_caller(lua), name));
    if (!kind->zoned) /* or else its meaning depends on the caller */
        name_remember(lua, index, kind, definition);
    return definition;
}

const char *check_wording_key(lua_State *lua, int index)
{
    const NameMap *wording = &script_of(lua)->content->wording;
    const char *key = luaL_checkstring(lua, index);
    if (name_recall(lua, key, wording))
        return key;
    if (!name_map_get(wording, key))
        refuse_name(lua, "wording", key, key_suggest(wording, key));
    name_remember(lua, index, wording, key);
    return key;
}

Room *check_room(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        return check_target(lua, index, OBJECT_ROOM);
    World *world = world_of(lua);
    const RoomDef *def = check_definition(lua, index, &ROOM_KIND);
    return world->rooms[def->index];
}

const char *check_text(lua_State *lua, int index, size_t *length)
{
    const char *text = luaL_checklstring(lua, index, length);
    if (*length > MAX_LINE)
        luaL_error(lua, "the text is over %d bytes", MAX_LINE);
    return text;
}

const char *check_line(lua_State *lua, int index)
{
    size_t length = 0;
    const char *text = check_text(lua, index, &length);
    if (text_is_plain(text, length))
        return text;
    index = lua_absindex(lua, index);
    Buffer *line = &script_of(lua)->scratch;
    line->length = 0;
    text_add_printable(line, text, length);
    const char *kept = lua_pushstring(lua, buffer_text(line));
    lua_replace(lua, index);
    return kept;
}

void count_creation(lua_State *lua)
{
    if (++script_of(lua)->creations > MAX_CREATIONS)
        luaL_error(lua, "a script may make %d livings and items at a time", MAX_CREATIONS);
}
