/* The rehearsal of a pattern bounds Lua's own matcher only if the two agree. */
#include <lualib.h>

#include "fray/base/dice.h"
#include "fray/base/memory.h"
#include "script/sandbox/sandbox.h"
#include "unit.h"

enum { TRIALS = 100000, MOST_PIECES = 8 };

static const char *const PATTERN_PIECES[] = {
    "a", "b", ".",  "%a", "%A", "%d",   "%z",   "%(",    "%",      "*",    "+",
    "-", "?", "(",  ")",  "()", "(a)",  "(.-)", "%1",    "%2",     "^",    "$",
    "[", "]", "[^", "%b", "%f", "[ab]", "[^a]", "[a-c]", "%f[%a]", "%b()", "%]",
};
static const char *const TEXT_PIECES[] = {"a", "a", "b", "c", "1", "(", ")", "]", "^", "-", "\xe9"};

static const char *push_random(lua_State *lua, Dice *dice, const char *const *pieces, int32_t count)
{
    int32_t length = dice_die(dice, MOST_PIECES) - 1;
    for (int32_t i = 0; i < length; i++)
        lua_pushstring(lua, pieces[dice_die(dice, count) - 1]);
    lua_concat(lua, length);
    return lua_tostring(lua, -1);
}

static void compare_matchers(lua_State *lua, void *compared)
{
    enum { UNGUARDED_STRING_LIBRARY = 1 };
    Dice dice = {0};
    luaopen_string(lua);
    for (int trial = 0; trial < TRIALS; trial++) {
        lua_settop(lua, UNGUARDED_STRING_LIBRARY);
        PatternSearch search = {.most_matches = dice_die(&dice, MOST_PIECES), .may_anchor = true};
        search.text = push_random(lua, &dice, TEXT_PIECES, COUNT_OF(TEXT_PIECES));
        search.pattern = push_random(lua, &dice, PATTERN_PIECES, COUNT_OF(PATTERN_PIECES));
        search.length = strlen(search.text);
        search.pattern_length = strlen(search.pattern);
        size_t matches = pattern_rehearse(lua, &search);

        lua_getfield(lua, UNGUARDED_STRING_LIBRARY, "gsub");
        lua_pushstring(lua, search.text);
        lua_pushstring(lua, search.pattern);
        lua_pushliteral(lua, "");
        lua_pushinteger(lua, search.most_matches);
        if (lua_pcall(lua, 4, 2, 0) != LUA_OK)
            continue;
        if ((size_t)lua_tointeger(lua, -1) != matches)
            fail_msg("%zu matches of \"%s\" in \"%s\"", matches, search.pattern, search.text);
        *(int *)compared += matches > 0;
    }
}

static void it_counts_the_matches_that_lua_finds(void **state)
{
    Sandbox sandbox;
    sandbox_open(&sandbox, NULL);
    int with_matches = 0;
    assert_true(sandbox_run(&sandbox, INT32_MAX, compare_matchers, &with_matches));
    assert_true(with_matches > TRIALS / 10);
    sandbox_close(&sandbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_counts_the_matches_that_lua_finds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
