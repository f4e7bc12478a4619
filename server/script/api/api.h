/* api.h - the game as Lua sees it.
 *
 * A function here checks its arguments, which may raise an error, before it changes anything. The
 * core raises none, so no error unwinds through it. To add a field or a method, add a row to its
 * class and a line to docs/scripting.md. */
#ifndef FRAY_SCRIPT_API_H
#define FRAY_SCRIPT_API_H

#include "fray/world/item.h"
#include "fray/world/player.h"
#include "load/loading.h"
#include "state.h"

/* What Lua holds. The same thing is always the same object, so it can be compared or be a key. */
typedef struct {
    ObjectType type;
    Handle handle; /* for a room, `slot` is its index */
    Fight *fight;  /* NULL once it has been freed */
} Object;

/* The user values of an object. */
enum { OBJECT_DATA = 1, OBJECT_REMAINS, OBJECT_VALUE_COUNT = OBJECT_REMAINS };

typedef struct Property Property;
typedef void PropertyGetter(lua_State *lua, const Property *property, void *target);

struct Property {
    const char *name; /* NULL ends a list */
    PropertyGetter *push;
    size_t offset;
};

PropertyGetter get_int32, get_int64, get_text, get_room, get_living;

#define MEMBER(name, getter, type, member)   \
    {                                        \
        name, getter, offsetof(type, member) \
    }
#define WORKED_OUT(name, getter) \
    {                            \
        name, getter, 0          \
    }

typedef struct {
    const char *name;
    const Property *properties;
    const luaL_Reg *queries;
    const luaL_Reg *const *actions; /* lists of the methods that change the game; NULL ends it */
} Class;

extern const Class LIVING_CLASS, ITEM_CLASS, ROOM_CLASS, FIGHT_CLASS, TASK_CLASS;
extern const luaL_Reg LIVING_COMBAT_ACTIONS[], LIVING_ACTIONS[], LIVING_MESSAGES[];
extern const luaL_Reg SCHEDULING_FUNCTIONS[];

/* classes.c */

extern const Class *const CLASSES[OBJECT_TYPE_COUNT];

void classes_open(lua_State *lua);

/* Adds functions to the table on top of the stack. Inside a blow, calling one only queues it. */
void set_actions(lua_State *lua, const luaL_Reg *actions);

/* objects.c: each push gives nil for NULL. */

void push_living(lua_State *lua, const Living *living);
void push_item(lua_State *lua, const Item *item);
void push_room(lua_State *lua, const Room *room);
void push_fight(lua_State *lua, Fight *fight);
void push_task(lua_State *lua, Handle task);

/* Lists, from an stb_ds array and from a list of items. */
void push_livings(lua_State *lua, Living *const *livings);
void push_items(lua_State *lua, const Item *first);

/* Adds the value on top of the stack to the list below it. */
static inline void append(lua_State *lua)
{
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

/* NULL if the value is no object. Scripts can reach no other userdata, light or full. */
static inline Object *to_object(lua_State *lua, int index)
{
    return lua_touserdata(lua, index);
}

/* What the object stands for. NULL if that is gone. */
void *object_target(const Script *script, const Object *object);

/* NULL unless the value is an object of this type whose target is still there. */
void *to_target(lua_State *lua, int index, ObjectType type);

/* The same, but a value of another type is an error. */
void *check_target_or_gone(lua_State *lua, int index, ObjectType type);

/* The same, but one that is gone is an error too. */
void *check_target(lua_State *lua, int index, ObjectType type);

bool is_stale(lua_State *lua, int index);

/* These need no protected call and cannot fail, since a pointer left behind would dangle. */
void objects_forget_fight(Script *script, Fight *fight);
void objects_forget_all(Script *script);

static inline Living *check_living(lua_State *lua, int index)
{
    return check_target(lua, index, OBJECT_LIVING);
}

static inline Living *optional_living(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? NULL : check_living(lua, index);
}

/* names.c: `among` is the list or map in which a name is looked up, and must never change. */

void names_open(lua_State *lua);

/* What the Lua string `name` was lately found to mean, or NULL. */
const void *name_recall(lua_State *lua, const char *name, const void *among);

/* For the string at `index`. */
void name_remember(lua_State *lua, int index, const void *among, const void *meaning);

/* arguments.c */

/* An error while the files are still being loaded. */
World *world_of(lua_State *lua);

/* Rounded towards zero, so that `damage * 1.5` will do. */
int32_t check_number(lua_State *lua, int index, int32_t low, int32_t high);

DiceRoll check_dice(lua_State *lua, int index);

/* The index of the word in a list that ends with NULL. */
int check_choice(lua_State *lua, int index, const char *const *names);

/* By its id, as it would be written in the calling file. */
const void *check_definition(lua_State *lua, int index, const Kind *kind);

/* The same, but NULL if there is none. */
const void *find_definition(lua_State *lua, const char *name, const Kind *kind);

/* A room or its id. */
Room *check_room(lua_State *lua, int index);

const char *check_wording_key(lua_State *lua, int index);

/* A string that is not too long to show. */
const char *check_text(lua_State *lua, int index, size_t *length);

/* Text that is safe on one line. It takes the argument's place on the stack. */
const char *check_line(lua_State *lua, int index);

/* Counts a new living or item against what one run may make. */
void count_creation(lua_State *lua);

static inline int answer_boolean(lua_State *lua, bool value)
{
    lua_pushboolean(lua, value);
    return 1;
}

static inline int answer_number(lua_State *lua, lua_Integer value)
{
    lua_pushinteger(lua, value);
    return 1;
}

static inline void push_seconds(lua_State *lua, Time time)
{
    lua_pushnumber(lua, (lua_Number)time / (lua_Number)seconds(1));
}

/* Whether the value on top of the stack is false itself, and not merely nil. */
static inline bool answered_false(lua_State *lua)
{
    return lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
}

/* living.c */

/* Lets scripts read who a living was after it is gone. */
void living_keep_remains(lua_State *lua, const Living *living);

/* Pushes the key under which a player keeps the script's note of this name. */
const char *check_note_key(lua_State *lua, int index);

/* fight.c */

/* Only a Lua controller's fight lets a script take its turns. */
void check_scripted(lua_State *lua, const Fight *fight);

/* item.c */

/* Answers with the first in the list that has the id at `index`. */
int find_item_among(lua_State *lua, const Item *first, int index);

/* The item at `index`, or a new one if that is an id. The caller gives it a place. */
Item *check_item_or_create(lua_State *lua, int index);

/* messages.c */

/* Shows the text at `index`, as it is, to the audience of `event`. */
int tell_audience(lua_State *lua, int index, Event event);

/* globals.c */

/* Gives Lua `fray`, `print`, `roll`, math.random and the classes. */
void api_open(lua_State *lua);

/* print.c */

int print_values(lua_State *lua);

#endif
