#include "api/api.h"

static const ItemDef *def_of(const void *item)
{
    return ((const Item *)item)->def;
}

static void get_id(lua_State *lua, const Property *property, void *item)
{
    lua_pushstring(lua, def_of(item)->id);
}

static void get_template_number(lua_State *lua, const Property *property, void *item)
{
    get_int32(lua, property, (void *)def_of(item));
}

static void get_weapon(lua_State *lua, const Property *property, void *item)
{
    const WeaponDef *weapon = def_of(item)->weapon;
    lua_pushstring(lua, weapon ? REACH_NAMES[weapon->reach] : NULL);
}

static void get_slot(lua_State *lua, const Property *property, void *item)
{
    Slot slot = ((Item *)item)->slot;
    lua_pushstring(lua, slot == SLOT_NONE ? NULL : SLOT_NAMES[slot]);
}

static void get_container(lua_State *lua, const Property *property, void *item)
{
    push_item(lua, ((Item *)item)->container);
}

static const Property PROPERTIES[] = {
    MEMBER("name", get_text, Item, name),
    MEMBER("serial", get_int64, Item, serial),
    MEMBER("gold", get_int32, Item, gold),
    MEMBER("room", get_room, Item, room),
    MEMBER("holder", get_living, Item, holder),
    MEMBER("weight", get_template_number, ItemDef, weight),
    MEMBER("value", get_template_number, ItemDef, value),
    MEMBER("armour", get_template_number, ItemDef, armour),
    WORKED_OUT("id", get_id),
    WORKED_OUT("weapon", get_weapon),
    WORKED_OUT("slot", get_slot),
    WORKED_OUT("container", get_container),
    {0},
};

int find_item_among(lua_State *lua, const Item *first, int index)
{
    const ItemDef *def = check_definition(lua, index, &ITEM_KIND);
    while (first && first->def != def)
        first = first->next;
    push_item(lua, first);
    return 1;
}

/* What a dead player left is theirs, so a script that tidies rooms cannot lose it. */
static Item *check_unowned_item(lua_State *lua, int index)
{
    Item *item = check_target(lua, index, OBJECT_ITEM);
    const Item *outermost = item_outermost(item);
    if (outermost->owner)
        luaL_error(lua, "only %s may touch %s", outermost->owner, outermost->name);
    return item;
}

Item *check_item_or_create(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        return check_unowned_item(lua, index);
    const ItemDef *def = check_definition(lua, index, &ITEM_KIND);
    count_creation(lua);
    return item_create(world_of(lua), def);
}

static int contents(lua_State *lua)
{
    push_items(lua, ((Item *)check_target(lua, 1, OBJECT_ITEM))->contents);
    return 1;
}

static int destroy(lua_State *lua)
{
    item_destroy(world_of(lua), check_unowned_item(lua, 1));
    return 0;
}

const Class ITEM_CLASS = {
    .name = "item",
    .properties = PROPERTIES,
    .queries = (const luaL_Reg[]){{"contents", contents}, {0}},
    .actions = (const luaL_Reg *const[]){(const luaL_Reg[]){{"destroy", destroy}, {0}}, NULL},
};
