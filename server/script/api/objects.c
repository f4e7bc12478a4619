/* objects.c - Lua holds ids and never pointers, so a thing that is gone is an error and no crash.
 */
#include "api/api.h"
#include "fray/combat/fight.h"
#include "fray/world/adoption.h"
#include "run/run.h"

static void push_new(lua_State *lua, Object object)
{
    *(Object *)lua_newuserdatauv(lua, sizeof object, OBJECT_VALUE_COUNT) = object;
    push_ref(lua, script_of(lua)->metatables[object.type]);
    lua_setmetatable(lua, -2);
}

/* An object is known by its slot, so the next thing to have that slot lets go of it. */
static void push_known(lua_State *lua, Object object, lua_Integer key)
{
    push_ref(lua, script_of(lua)->known_objects[object.type]);
    lua_rawgeti(lua, -1, key);
    const Object *known = lua_touserdata(lua, -1);
    if (!known || !handle_equal(known->handle, object.handle)) {
        lua_pop(lua, 1);
        push_new(lua, object);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_replace(lua, -2);
}

static void push_handle(lua_State *lua, ObjectType type, Handle handle)
{
    push_known(lua, (Object){.type = type, .handle = handle}, (lua_Integer)handle.slot + 1);
}

void push_living(lua_State *lua, const Living *living)
{
    if (living && !living->removed)
        push_handle(lua, OBJECT_LIVING, living->id.handle);
    else
        lua_pushnil(lua);
}

void push_item(lua_State *lua, const Item *item)
{
    if (item && !item->removed)
        push_handle(lua, OBJECT_ITEM, item->id.handle);
    else
        lua_pushnil(lua);
}

void push_room(lua_State *lua, const Room *room)
{
    if (room && !room_is_orphaned(script_of(lua)->world, room))
        push_handle(lua, OBJECT_ROOM, (Handle){.slot = room->def->index});
    else
        lua_pushnil(lua);
}

void push_fight(lua_State *lua, Fight *fight)
{
    if (fight) {
        fight->known_to_scripts = true;
        push_known(lua, (Object){.type = OBJECT_FIGHT, .fight = fight}, fight->number);
    } else {
        lua_pushnil(lua);
    }
}

void push_task(lua_State *lua, Handle task)
{
    push_new(lua, (Object){.type = OBJECT_TASK, .handle = task});
}

void push_livings(lua_State *lua, Living *const *livings)
{
    lua_createtable(lua, (int)arrlen(livings), 0);
    for (ptrdiff_t i = 0; i < arrlen(livings); i++) {
        push_living(lua, livings[i]);
        append(lua);
    }
}

void push_items(lua_State *lua, const Item *first)
{
    lua_newtable(lua);
    LIST_EACH(item, first) {
        push_item(lua, item);
        append(lua);
    }
}

void *object_target(const Script *script, const Object *object)
{
    const World *world = script->world;
    switch (object->type) {
    case OBJECT_LIVING: {
        Living *living = living_find(world, (LivingId){object->handle});
        return living && living->room ? living : NULL;
    }
    case OBJECT_ITEM:
        return item_find(world, (ItemId){object->handle});
    case OBJECT_ROOM:
        return world->rooms[object->handle.slot];
    case OBJECT_FIGHT:
        return object->fight;
    default:
        return pool_find(&script->schedule.pool, object->handle);
    }
}

void *to_target(lua_State *lua, int index, ObjectType type)
{
    const Object *object = to_object(lua, index);
    return object && object->type == type ? object_target(script_of(lua), object) : NULL;
}

void *check_target_or_gone(lua_State *lua, int index, ObjectType type)
{
    const Object *object = to_object(lua, index);
    if (object && object->type == type)
        return object_target(script_of(lua), object);
    luaL_typeerror(lua, index, CLASSES[type]->name);
    return NULL;
}

void *check_target(lua_State *lua, int index, ObjectType type)
{
    void *target = check_target_or_gone(lua, index, type);
    if (!target)
        luaL_error(lua, "that %s is gone; ask for its `exists` first", CLASSES[type]->name);
    return target;
}

bool is_stale(lua_State *lua, int index)
{
    const Object *object = to_object(lua, index);
    return object && !object_target(script_of(lua), object);
}

/* Clearing a key that a table has takes no memory, so it raises no error. */
void objects_forget_fight(Script *script, Fight *fight)
{
    lua_State *lua = script->sandbox.lua;
    push_ref(lua, script->known_objects[OBJECT_FIGHT]);
    if (lua_rawgeti(lua, -1, fight->number) != LUA_TNIL) {
        to_object(lua, -1)->fight = NULL;
        lua_pushnil(lua);
        lua_rawseti(lua, -3, fight->number);
    }
    lua_pop(lua, 2);
}

void objects_forget_all(Script *script)
{
    lua_State *lua = script->sandbox.lua;
    for (ObjectType type = 0; type < OBJECT_TYPE_COUNT; type++) {
        push_ref(lua, script->known_objects[type]);
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            to_object(lua, -1)->fight = NULL;
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_rawset(lua, -5);
        }
        lua_pop(lua, 1);
    }
}
