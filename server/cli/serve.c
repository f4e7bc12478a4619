#include <stdio.h>
#include <unistd.h>

#include "cli.h"
#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/host/host.h"

extern const Subcommand SERVE_SUBCOMMAND;

static void apply_flags(char *const *words, Settings *settings)
{
    char **copy = NULL;
    do
        arrput(copy, *words);
    while (*words++);
    cli_parse(&SERVE_SUBCOMMAND, copy, settings);
    arrfree(copy);
}

/* Frees `text`, and returns a copy that lasts as long as the settings. */
static const char *keep(Settings *settings, char *text)
{
    const char *copy = arena_copy(&settings->text, text);
    free(text);
    return copy;
}

/* NULL if there is none. */
static const char *find_settings_file(Settings *settings, const Settings *flags)
{
    if (flags->config)
        return flags->config;
    const char *data = keep(settings, cli_data_folder(flags->data));
    const char *path = keep(settings, string_format("%s/settings.lua", data));
    return access(path, F_OK) == 0 ? path : NULL;
}

static bool gather_settings(char *const *words, Settings *settings, Buffer *error)
{
    Settings flags = settings_defaults();
    apply_flags(words, &flags);
    settings->config = find_settings_file(settings, &flags);
    bool read = !settings->config || settings_read_file(settings, settings->config, &flags, error);
    settings_free(&flags);
    if (!read)
        return false;
    apply_flags(words, settings);
    settings->data = keep(settings, cli_data_folder(settings->data));
    settings->rooms = keep(settings, cli_rooms_folder(settings->rooms));
    return settings_check(settings, error);
}

static int serve(char **words)
{
    Settings settings = settings_defaults();
    Program program = {.version = FRAY_VERSION,
                       .path = keep(&settings, cli_own_path()),
                       .scripts_folder = keep(&settings, cli_bundled_folder("scripts")),
                       .words = words};
    Buffer error = {0};
    bool succeeded = gather_settings(words, &settings, &error) &&
                     (settings.dry_run ? host_dry_run(&settings, &program, &error)
                                       : host_run(&settings, &program, &error));
    int status = succeeded ? EXIT_SUCCESS : cli_failure("%s", buffer_text(&error));
    buffer_free(&error);
    settings_free(&settings);
    return status;
}

const Subcommand SERVE_SUBCOMMAND = {
    .name = "serve",
    .summary = "Run the game server",
    .details = "The settings file is Lua, with a key for each flag: round_ms = 1500. Flags\n"
               "override it. SIGINT and SIGTERM save everyone and stop the server.",
    .options = SETTING_OPTIONS,
    .run = serve,
};
