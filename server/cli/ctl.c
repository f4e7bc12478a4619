#include <jansson.h>
#include <stdio.h>

#include "cli.h"
#include "fray/admin/control.h"

extern const Subcommand CTL_SUBCOMMAND;

typedef struct {
    const char *data;
    bool json;
} Flags;

static const Option OPTIONS[] = {
    {"data", OPTION_TEXT, offsetof(Flags, data), "DIR", DATA_HELP, 0, 0},
    {"json", OPTION_SWITCH, offsetof(Flags, json), NULL, "answer in JSON", 0, 0},
    {0},
};

static void print_failure(const char *why, bool as_json)
{
    fprintf(stderr, "%s\n", why);
    json_t *failure = as_json ? json_pack("{ss}", "error", why) : NULL;
    if (failure) {
        json_dumpf(failure, stdout, 0);
        putchar('\n');
    }
    json_decref(failure);
}

static int ctl(char **words)
{
    Flags flags = {0};
    if (cli_parse(&CTL_SUBCOMMAND, words, &flags) == 0)
        cli_usage_error(&CTL_SUBCOMMAND, "name a command, such as 'status'");
    char *folder = cli_data_folder(flags.data);
    Buffer answer = {0};
    bool done = control_ask(folder, words, flags.json, &answer);
    if (answer.length && answer.data[answer.length - 1] == '\n')
        answer.length--;
    if (!done)
        print_failure(buffer_text(&answer), flags.json);
    else if (answer.length)
        puts(buffer_text(&answer));
    buffer_free(&answer);
    free(folder);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Subcommand CTL_SUBCOMMAND = {
    .name = "ctl",
    .operands = "COMMAND [ARGUMENTS]",
    .summary = "Give the running server a command",
    .details = "A refused command makes the exit status 1. Put '--' before arguments that begin\n"
               "with a dash. A TIME is written 90s, 15m, 12h, 7d or 2w.\n\nCommands:",
    .add_details = control_describe_commands,
    .options = OPTIONS,
    .run = ctl,
};
