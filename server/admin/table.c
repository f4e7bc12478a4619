#include "table.h"

#include <strings.h>

#include "fray/admin/control.h"
#include "fray/base/text.h"

static void help(Request *request);

static const AdminCommand HELP_COMMANDS[] = {
    {"help", "[COMMAND]", ROLE_PLAYER, help, "list these commands, or one", 0},
    {0},
};

static const AdminCommand *const LISTS[] = {
    REPORT_COMMANDS,     INSPECTION_COMMANDS, INTERVENTION_COMMANDS,
    MODERATION_COMMANDS, SCRIPT_COMMANDS,     RELOAD_COMMANDS,
    SERVER_COMMANDS,     HELP_COMMANDS,       NULL,
};

#define EACH_COMMAND                                             \
    for (const AdminCommand *const *list = LISTS; *list; list++) \
        for (const AdminCommand *command = *list; command->name; command++)

const AdminCommand *admin_command_find(const char *name)
{
    EACH_COMMAND {
        if (strcasecmp(command->name, name) == 0)
            return command;
    }
    return NULL;
}

const char *admin_command_suggest(const char *typed, AccountRole role)
{
    Suggestion suggestion = {.typed = typed};
    EACH_COMMAND {
        if (command->role <= role)
            suggestion_offer(&suggestion, command->name);
    }
    return suggestion.best;
}

static size_t count_of(char character, const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == character;
    return count;
}

size_t admin_command_most_arguments(const AdminCommand *command)
{
    return *command->usage ? 1 + count_of(' ', command->usage) : 0;
}

size_t admin_command_least_arguments(const AdminCommand *command)
{
    return admin_command_most_arguments(command) - count_of('[', command->usage);
}

static void describe(Buffer *out, const char *prefix, const AdminCommand *command)
{
    enum { HELP_COLUMN = 30 };
    int used = (int)(strlen(prefix) + strlen(command->name)) + 1;
    buffer_format(out, "%s%s %-*s %s\n", prefix, command->name, HELP_COLUMN - used, command->usage,
                  command->help);
}

void control_describe_commands(Buffer *out)
{
    EACH_COMMAND {
        describe(out, "  ", command);
    }
}

static void help(Request *request)
{
    const char *typed = request->arguments[0];
    const AdminCommand *wanted = typed ? admin_command_find(typed + (*typed == '@')) : NULL;
    if (typed && (!wanted || wanted->role > request->asker.role)) {
        request_refuse(request, "You have no command '%s'.", typed);
        return;
    }
    json_t *result = json_array();
    EACH_COMMAND {
        if (command->role > request->asker.role || (wanted && command != wanted))
            continue;
        describe(&request->text, request->asker.origin == FROM_GAME ? "@" : "", command);
        json_array_append_new(
            result, json_pack("{ss ss ss ss}", "name", command->name, "usage", command->usage,
                              "role", ACCOUNT_ROLE_NAMES[command->role], "help", command->help));
    }
    request_answer(request, result);
}
