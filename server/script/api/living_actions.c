/* living_actions.c - what a script can have a living do, or do to it, outside the rules of combat.
 */
#include "api/api.h"
#include "fray/action/equipment.h"
#include "fray/action/movement.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"

enum { MAX_NOTES = 1000 };

static int walk(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    Direction way = check_choice(lua, 2, DIRECTION_NAMES);
    return answer_boolean(lua, action_walk(world_of(lua), living, way));
}

static int teleport(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    combat_move(world_of(lua), living, check_room(lua, 2), NO_DIRECTION);
    return 0;
}

static int remove_monster(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    if (living->player)
        return luaL_error(lua, "a player cannot be removed");
    combat_retire(world_of(lua), living);
    return 0;
}

static int give(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    Item *item = check_item_or_create(lua, 2);
    item_give(world_of(lua), item, living);
    push_item(lua, item);
    return 1;
}

static int equip(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    Item *item = check_target(lua, 2, OBJECT_ITEM);
    luaL_argcheck(lua, item->holder == living, 2, "it does not hold that item");
    return answer_boolean(lua, action_wear(world_of(lua), living, item));
}

static int add_gold(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    int32_t change = check_number(lua, 2, -MAX_GOLD, MAX_GOLD);
    return answer_number(lua, living_add_gold(world_of(lua), living, change));
}

static Living *check_player(lua_State *lua, int index)
{
    Living *living = check_living(lua, index);
    if (!living->player)
        luaL_error(lua, "%s is no player", living->name);
    return living;
}

static int add_exp(lua_State *lua)
{
    Living *living = check_player(lua, 1);
    player_gain_exp(world_of(lua), living, check_number(lua, 2, 0, MAX_EXP_REWARD));
    return 0;
}

static int set_note(lua_State *lua)
{
    Living *living = check_player(lua, 1);
    const char *value = lua_isnoneornil(lua, 3) ? NULL : check_line(lua, 3);
    const char *key = check_note_key(lua, 2);
    if (value && arrlen(living->player->notes) >= MAX_NOTES && !player_note(living, key))
        return luaL_error(lua, "%s already has %d notes", living->name, MAX_NOTES);
    player_set_note(world_of(lua), living, key, value);
    return 0;
}

const luaL_Reg LIVING_ACTIONS[] = {
    {"walk", walk},      {"teleport", teleport}, {"remove", remove_monster},
    {"give", give},      {"equip", equip},       {"addGold", add_gold},
    {"addExp", add_exp}, {"setNote", set_note},  {0},
};
