#include <errno.h>
#include <stdio.h>
#include <uv.h>

#include "cli.h"
#include "fray/base/text.h"

extern const Subcommand CHECK_SUBCOMMAND;
extern const Subcommand CTL_SUBCOMMAND;
extern const Subcommand REPLAY_SUBCOMMAND;
extern const Subcommand RESTORE_SUBCOMMAND;
extern const Subcommand IMPORT_SUBCOMMAND;
extern const Subcommand SERVE_SUBCOMMAND;
extern const Subcommand SIM_SUBCOMMAND;

static const Subcommand *const SUBCOMMANDS[] = {
    &SERVE_SUBCOMMAND,  &CTL_SUBCOMMAND,    &CHECK_SUBCOMMAND,   &SIM_SUBCOMMAND,
    &REPLAY_SUBCOMMAND, &IMPORT_SUBCOMMAND, &RESTORE_SUBCOMMAND, NULL,
};

static void print_usage(FILE *out)
{
    fputs("Fray is a multi-user MUD combat server.\n\n"
          "Usage: fray COMMAND [FLAGS] ...\n\nCommands:\n",
          out);
    for (const Subcommand *const *subcommand = SUBCOMMANDS; *subcommand; subcommand++)
        fprintf(out, "  %-8s %s\n", (*subcommand)->name, (*subcommand)->summary);
    fputs("\n'fray COMMAND --help' lists a command's flags; 'fray --version' gives the version.\n",
          out);
}

static int run_subcommand(const char *name, char **words)
{
    Suggestion suggestion = {.typed = name};
    for (const Subcommand *const *subcommand = SUBCOMMANDS; *subcommand; subcommand++) {
        if (strcmp(name, (*subcommand)->name) == 0)
            return (*subcommand)->run(words);
        suggestion_offer(&suggestion, (*subcommand)->name);
    }
    suggestion_offer(&suggestion, "--help");
    suggestion_offer(&suggestion, "--version");
    fprintf(stderr, "fray: unknown %s '%s'", name[0] == '-' ? "flag" : "command", name);
    if (suggestion.best)
        fprintf(stderr, "; did you mean '%s'?", suggestion.best);
    fputs("\nTry 'fray --help'.\n", stderr);
    return EXIT_USAGE;
}

static bool is_one_of(const char *word, const char *const *words)
{
    return text_index_of(word, words) >= 0;
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    if (is_one_of(argv[1], (const char *const[]){"--version", "version", NULL})) {
        puts("fray " FRAY_VERSION);
        return EXIT_SUCCESS;
    }
    if (!is_one_of(argv[1], (const char *const[]){"--help", "-h", "help", NULL}))
        return run_subcommand(argv[1], argv + 2);
    if (argv[2])
        return run_subcommand(argv[2], (char *[]){"--help", NULL});
    print_usage(stdout);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    int status = run(argc, uv_setup_args(argc, argv)); /* uv_exepath() asks for that call */
    if (status == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout)))
        return cli_failure("cannot write the results: %s", strerror(errno));
    return status;
}
