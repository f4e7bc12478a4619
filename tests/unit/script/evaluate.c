#include "evaluate.h"

#include "fray/script/console.h"

void assert_prints(Game *game, const char *lua, const char *printed)
{
    Buffer said = {0};
    if (script_eval(game->world, lua, &said, &said) && said.length)
        said.length--;
    world_settle(game->world);
    assert_string_equal(buffer_text(&said), printed);
    buffer_free(&said);
}

void assert_raises(Game *game, const char *lua, const char *part_of_error)
{
    Buffer error = {0};
    assert_false(script_eval(game->world, lua, NULL, &error));
    world_settle(game->world);
    if (!strstr(buffer_text(&error), part_of_error))
        fail_msg("the error was: %s", buffer_text(&error));
    buffer_free(&error);
}
