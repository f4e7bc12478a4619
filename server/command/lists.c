#include "table.h"

const CommandList COMMAND_LISTS[] = {
    {HELP_COMMANDS, GROUP_LOOKING},
    {SESSION_COMMANDS, GROUP_CHARACTER},
    {0},
};
