#include "sandbox/sandbox.h"
#include <lualib.h>
void library_open(lua_State *lua)
{
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    lua_settop(lua, 0);
}
