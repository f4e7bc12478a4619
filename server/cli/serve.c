#include "cli.h"

extern const Subcommand SERVE_SUBCOMMAND;

static int serve(char **words)
{
    cli_parse(&SERVE_SUBCOMMAND, words, NULL);
    return cli_failure("the server is not built yet");
}

const Subcommand SERVE_SUBCOMMAND = {
    .name = "serve",
    .summary = "Run the game server",
    .run = serve,
};
