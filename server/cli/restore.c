#include <stdio.h>

#include "cli.h"
#include "fray/store/store.h"

extern const Subcommand RESTORE_SUBCOMMAND;

static const Option OPTIONS[] = {
    {"data", OPTION_TEXT, 0, "DIR", DATA_HELP, 0, 0},
    {0},
};

static int restore(char **words)
{
    const char *data = NULL;
    if (cli_parse(&RESTORE_SUBCOMMAND, words, &data) != 1)
        cli_usage_error(&RESTORE_SUBCOMMAND, "name one backup");
    char *folder = cli_data_folder(data);
    Buffer error = {0};
    int status = EXIT_SUCCESS;
    if (store_restore_backup(folder, words[0], &error))
        printf("Restored %s into %s.\n", words[0], folder);
    else
        status = cli_failure("%s", buffer_text(&error));
    buffer_free(&error);
    free(folder);
    return status;
}

const Subcommand RESTORE_SUBCOMMAND = {
    .name = "restore",
    .operands = "FILE",
    .summary = "Go back to a backup, while the server is stopped",
    .details = "FILE is from 'fray ctl backup'. It is checked first, and the database that it\n"
               "replaces is kept in the data folder as fray.db.replaced-N.",
    .options = OPTIONS,
    .run = restore,
};
