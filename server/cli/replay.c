#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli.h"
#include "fray/base/numbers.h"
#include "fray/record/archive.h"
#include "fray/record/reading.h"
#include "fray/script/loader.h"

typedef struct {
    const char *data, *player;
    int64_t limit;
    bool json;
} Flags;

static const Option OPTIONS[] = {
    {"data", OPTION_TEXT, offsetof(Flags, data), "DIR", DATA_HELP, 0, 0},
    {"player", OPTION_TEXT, offsetof(Flags, player), "NAME", "list only this player's fights", 0,
     0},
    {"limit", OPTION_NUMBER, offsetof(Flags, limit), "N", "list the latest N (50)", 1, INT32_MAX},
    {"json", OPTION_SWITCH, offsetof(Flags, json), NULL, "print JSON", 0, 0},
    {0},
};

extern const Subcommand REPLAY_SUBCOMMAND;

/* What is to be printed, and the words for it. */
typedef struct {
    View *view;
    TextScreen page;
    bool json;
} Output;

static int list(const char *data, const Flags *flags, Output *output)
{
    if (access(data, R_OK | X_OK) != 0)
        return cli_failure("cannot read the data folder %s: %s", data, strerror(errno));
    Archive *archive = archive_open(data);
    Summary *summaries =
        archive_list(archive, &(Query){.player = flags->player, .limit = (int32_t)flags->limit});
    if (output->json) {
        summaries_as_json(summaries, &output->page.text);
    } else {
        Screen *screen = &output->page.screen;
        VIEW_SAY(output->view, screen, summaries ? WORDING("fights.all") : WORDING("fights.none"));
        ARRAY_EACH(summary, summaries)
            summary_show(summary, output->view, screen);
    }
    summaries_free(summaries);
    archive_close(archive);
    return EXIT_SUCCESS;
}

static void tell(Reading *reading, Output *output)
{
    Screen *screen = &output->page.screen;
    reading_show_opening(reading, output->view, screen);
    while (reading_next(reading))
        reading_show_event(reading, output->view, screen);
    reading_show_ending(reading, output->view, screen);
}

static int show_bytes(const Buffer *bytes, const char *path, Output *output)
{
    Buffer why = {0};
    Reading reading;
    int status = EXIT_SUCCESS;
    if (!reading_open(&reading, bytes->data, bytes->length, &why))
        status = cli_failure("%s %s", path, buffer_text(&why));
    else if (output->json)
        reading_as_json(&reading, output->view, &output->page.text);
    else
        tell(&reading, output);
    reading_close(&reading);
    buffer_free(&why);
    return status;
}

static bool read_fight(const char *data, int64_t number, Buffer *bytes)
{
    Archive *archive = archive_open(data);
    bool found = archive_read(archive, number, bytes);
    int cause = errno;
    archive_close(archive);
    errno = cause;
    return found;
}

static int show(const char *data, const char *fight, Output *output)
{
    int64_t number = 0;
    char *path = parse_integer(fight, 0, INT64_MAX, &number) ? recording_path(data, number) : NULL;
    Buffer bytes = {0};
    int status = EXIT_FAILURE;
    if (path ? read_fight(data, number, &bytes) : recording_read_file(fight, &bytes))
        status = show_bytes(&bytes, path ? path : fight, output);
    else if (path && errno == ENOENT)
        cli_failure("%s has no recording of fight %s; 'fray replay' lists them", data, fight);
    else
        cli_failure("cannot read %s: %s", path ? path : fight, strerror(errno));
    buffer_free(&bytes);
    free(path);
    return status;
}

static void print_lines(Buffer *text)
{
    for (const char *byte = buffer_text(text); *byte; byte++)
        if (*byte != '\r')
            putchar_unlocked(*byte);
}

static int replay(char **words)
{
    Flags flags = {.limit = 50};
    if (cli_parse(&REPLAY_SUBCOMMAND, words, &flags) > 1)
        cli_usage_error(&REPLAY_SUBCOMMAND, "name one fight");

    /* Only the built-in wording is wanted, so a broken or missing world does not matter. */
    Content *rules = content_load_rules();
    if (!rules)
        return cli_failure("the built-in rules cannot be loaded");
    Output output = {view_create(rules), text_screen(), flags.json};
    char *data = cli_data_folder(flags.data);
    int status = words[0] ? show(data, words[0], &output) : list(data, &flags, &output);
    print_lines(&output.page.text);
    free(data);
    buffer_free(&output.page.text);
    view_destroy(output.view);
    content_free(rules);
    return status;
}

const Subcommand REPLAY_SUBCOMMAND = {
    .name = "replay",
    .operands = "[FIGHT]",
    .summary = "List the recorded fights, or print one",
    .details = "FIGHT is a fight's number, or the path of a recording. The server may be up or\n"
               "down.",
    .options = OPTIONS,
    .run = replay,
};
