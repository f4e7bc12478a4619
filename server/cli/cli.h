/* cli.h - what the subcommands of `fray` share. Each has a file here and a row in main.c. */
#ifndef FRAY_CLI_CLI_H
#define FRAY_CLI_CLI_H

#include <stdlib.h>
#include <stdnoreturn.h>

#include "fray/host/option.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    const char *name;
    const char *operands;             /* for the usage line: "[DIR]"; NULL if it takes none */
    const char *summary;              /* one line */
    const char *details;              /* or NULL; follows the flags in its help */
    void (*add_details)(Buffer *out); /* or NULL; follows those */
    const Option *options;            /* or NULL */

    /* `words` follow the subcommand's name and end with NULL. Returns the exit status. */
    int (*run)(char **words);
} Subcommand;

/* Sets the fields of `values` from `--name VALUE` and `--name=VALUE`, wherever they come before a
 * bare `--`. Leaves only the operands in `words`, ended by NULL, and returns how many there are.
 * After `--help` or a mistake, it prints that and exits. */
int cli_parse(const Subcommand *subcommand, char **words, void *values);

/* Prints "fray NAME: ..." and where help is, and exits with EXIT_USAGE. */
__attribute__((format(printf, 2, 3))) noreturn void cli_usage_error(const Subcommand *subcommand,
                                                                    const char *format, ...);

/* Prints "fray: ..." on standard error and returns EXIT_FAILURE. */
__attribute__((format(printf, 1, 2))) int cli_failure(const char *format, ...);

/* `given` if it is not NULL, else $FRAY_DATA, $XDG_DATA_HOME/fray or ~/.local/share/fray. The
 * caller frees it. */
char *cli_data_folder(const char *given);

/* The caller frees these. The folder is the installed one, or else the source tree's. */
char *cli_own_path(void);
char *cli_bundled_folder(const char *name);

/* `given` if it is not NULL, else the bundled world. The caller frees it. */
char *cli_rooms_folder(const char *given);

#endif
