/* hand_over.c - a reload replaces the Lua state. What scripts keep in `data` is copied to the new
 * one, so that a boss keeps its phase and a duel its score. Functions and timers stay behind. */
#include "api/api.h"
#include "fray/combat/fight.h"
#include "run/run.h"

enum { COPIES = 1 /* the stack index of the copies made, by original */ };

/* The old state is only read, with calls that raise no error. */
typedef struct {
    Script *old;
    lua_State *from, *to;
} Transfer;

static void push_counterpart(const Transfer *transfer, const Object *object)
{
    const Script *old = transfer->old;
    if (object->type == OBJECT_ROOM) {
        const RoomDef *def = old->content->rooms.all[object->handle.slot];
        push_room(transfer->to, room_find(old->world, def->id));
    } else if (object->type == OBJECT_LIVING) {
        push_living(transfer->to, object_target(old, object));
    } else if (object->type == OBJECT_ITEM) {
        push_item(transfer->to, object_target(old, object));
    } else {
        push_fight(transfer->to, object->fight);
    }
}

/* A copy begins empty. Its original then waits on the old stack, with the key to read on from. */
static void push_table_copy(const Transfer *transfer, int index)
{
    lua_State *from = transfer->from;
    lua_State *to = transfer->to;
    const void *original = lua_topointer(from, index);
    if (lua_rawgetp(to, COPIES, original) != LUA_TNIL || !lua_checkstack(from, LUA_MINSTACK))
        return;
    lua_pop(to, 1);
    lua_newtable(to);
    lua_pushvalue(to, -1);
    lua_rawsetp(to, COPIES, original);
    lua_pushvalue(from, index);
    lua_pushnil(from);
}

static void push_copy(const Transfer *transfer, int index)
{
    lua_State *from = transfer->from;
    lua_State *to = transfer->to;
    int type = lua_type(from, index);
    if (type == LUA_TTABLE)
        push_table_copy(transfer, index);
    else if (type == LUA_TUSERDATA)
        push_counterpart(transfer, to_object(from, index));
    else if (type == LUA_TSTRING)
        lua_pushlstring(to, lua_tostring(from, index), lua_rawlen(from, index));
    else if (type == LUA_TBOOLEAN)
        lua_pushboolean(to, lua_toboolean(from, index));
    else if (lua_isinteger(from, index))
        lua_pushinteger(to, lua_tointeger(from, index));
    else if (type == LUA_TNUMBER)
        lua_pushnumber(to, lua_tonumber(from, index));
    else
        lua_pushnil(to);
}

/* It does not recurse, since a script's chain of tables may be longer than C's stack allows. */
static void fill_waiting_tables(const Transfer *transfer, int above)
{
    lua_State *from = transfer->from;
    lua_State *to = transfer->to;
    while (lua_gettop(from) > above) {
        const void *original = lua_topointer(from, -2);
        if (!lua_next(from, -2)) {
            lua_pop(from, 1);
            continue;
        }
        int value = lua_gettop(from);
        lua_rawgetp(to, COPIES, original);
        push_copy(transfer, value - 1);
        push_copy(transfer, value);
        if (lua_isnil(to, -2))
            lua_pop(to, 2);
        else
            lua_rawset(to, -3);
        lua_pop(to, 1);
        lua_remove(from, value);
    }
}

static void copy_all_data(lua_State *to, void *old)
{
    Transfer transfer = {.old = old, .from = ((Script *)old)->sandbox.lua, .to = to};
    lua_State *from = transfer.from;
    lua_newtable(to);
    for (ObjectType type = 0; type < OBJECT_TYPE_COUNT; type++) {
        push_ref(from, transfer.old->known_objects[type]);
        for (lua_pushnil(from); lua_next(from, -2); lua_pop(from, 2)) {
            if (lua_getiuservalue(from, -1, OBJECT_DATA) == LUA_TNIL)
                continue;
            push_counterpart(&transfer, to_object(from, -2));
            if (!lua_isnil(to, -1)) {
                int data = lua_gettop(from);
                push_table_copy(&transfer, data);
                fill_waiting_tables(&transfer, data);
                lua_setiuservalue(to, -2, OBJECT_DATA);
            }
            lua_pop(to, 1);
        }
        lua_pop(from, 1);
    }
}

void script_hand_over(Script *old, World *world)
{
    if (old->world != world)
        return;
    int top = lua_gettop(old->sandbox.lua);
    script_run(world->content->script, world, (Terms){.limit_ms = FILE_TIME_LIMIT_MS},
               copy_all_data, old);
    lua_settop(old->sandbox.lua, top);
    script_forget_world(old, world);
}
