/* evaluate.h - Lua run in a test's game, as `fray ctl eval` would. */
#ifndef FRAY_TESTS_SCRIPT_EVALUATE_H
#define FRAY_TESTS_SCRIPT_EVALUATE_H

#include "support/game.h"

/* `printed` is all that it prints and returns, less the last line end. */
void assert_prints(Game *game, const char *lua, const char *printed);

void assert_raises(Game *game, const char *lua, const char *part_of_error);

#endif
