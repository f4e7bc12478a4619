/* Lua's own library, as scripts get it. */
#include <stdlib.h>

#include "evaluate.h"
#include "fray/base/memory.h"

static const char YARD[] = "room 'yard' {}";

static void a_file_that_replaces_built_ins_harms_only_itself(void **state)
{
    static const char VANDAL[] =
        "math.floor, string.upper, table.concat, fray.now, ipairs = nil "
        "rawset(utf8, 'len', 1) "
        "_G.math.ceil, _G.string.lower, _G.table.sort, _G.select, _G.utf8 = 1, 1, 1, 1, 1 "
        "getmetatable('').__index.rep, getmetatable('').__add = 1, 1 "
        "string = 1";
    static const char USE[] = "math.floor(1.5), math.ceil(1.5), ('a'):upper(), string.lower('B'), "
                              "('c'):rep(2), '1' + 1, utf8.len('dd'), select('#'), fray.now(), "
                              "type(ipairs), { b = 1, a = 2 }";
    static const char UNHARMED[] = "1 2 A b cc 2 2 0 0.0 function {a = 2, b = 1}";
    char *world = string_format("%s %s", YARD, VANDAL);
    Game *game = game_begin(state, world);
    free(world);
    assert_prints(game, USE, UNHARMED);

    game = game_begin(state, YARD);
    assert_prints(game, VANDAL, "");
    assert_prints(game, USE, UNHARMED);
    assert_prints(game, "math.pi = 3 return math.pi", "3");
}

static void globals_and_additions_to_a_library_are_shared(void **state)
{
    Game *game = game_begin(state, "room 'yard' {} count = 1 "
                                   "function string.twice(text) return text .. text end "
                                   "function has_admin() return admin ~= nil or arg ~= nil end");
    assert_prints(game, "count = count + 1 function math.half(n) return n // 2 end", "");
    assert_prints(game,
                  "count, rawget(_G, 'count'), ('a'):twice(), string.twice('b'), math.half(8)",
                  "2 2 aa bb 4");
    assert_prints(game, "has_admin()", "false");
}

static void the_guards_refuse_nothing_that_is_cheap(void **state)
{
    Game *game = game_begin(state, YARD);
    assert_prints(game, "#('a'):rep(100000):gsub('a', ('b'):rep(1000), 1)", "100999");
    assert_prints(game, "#(('b' .. ('a'):rep(40)):gsub(('a*'):rep(20) .. 'b', '', 1))", "40");
    assert_prints(game,
                  "local list = setmetatable({}, {}) "
                  "for i = 1, 10002 do table.insert(list, i) end return table.remove(list)",
                  "10002");
    assert_prints(game, "math.type(math.random(0))", "integer");
    assert_raises(game, "math.random(1, 0)", "interval is empty");
}

static void running_out_of_memory_cannot_be_caught(void **state)
{
    /* Most of the memory is filled first, in runs that each stay far from the limit on time. */
    Game *game = game_begin(state, YARD);
    assert_prints(game, "list, text = {}, ('x'):rep(999000)", "");
    for (int run = 0; run < 11; run++)
        assert_prints(game, "for i = 1, 10 do list[#list + 1] = text .. i end", "");
    assert_raises(game, "pcall(table.concat, list)", "too much memory");
}

static void print_shows_what_follows_a_nul(void **state)
{
    assert_prints(game_begin(state, YARD), "'a\\0b\\nc', { 'd\\0e' }", "a?b\nc {d?e}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_file_that_replaces_built_ins_harms_only_itself),
        GAME_TEST(globals_and_additions_to_a_library_are_shared),
        GAME_TEST(the_guards_refuse_nothing_that_is_cheap),
        GAME_TEST(running_out_of_memory_cannot_be_caught),
        GAME_TEST(print_shows_what_follows_a_nul),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
