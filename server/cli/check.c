#include <stdio.h>

#include "cli.h"
#include "fray/base/collections.h"
#include "fray/script/loader.h"

extern const Subcommand CHECK_SUBCOMMAND;

/* As for `serve` and `sim`. */
static const Option OPTIONS[] = {
    {"rooms", OPTION_TEXT, 0, "DIR", "another way to name the world's folder", 0, 0},
    {0},
};

static void print_count(size_t count, const char *noun, const char *then)
{
    printf("%zu %s%s%s", count, noun, count == 1 ? "" : "s", then);
}

static void print_summary(const char *folder, const Content *content, const LoadReport *report)
{
    printf("%s: ", folder);
    if (content) {
        print_count(arrlenu(content->rooms.all), "room", ", ");
        print_count(arrlenu(content->monsters.all), "monster", ", ");
        print_count(content_own_item_count(content), "item", ", ");
    }
    print_count(arrlenu(report->faults), "fault", ", ");
    print_count(arrlenu(report->warnings), "warning", "\n");
}

static int check(char **words)
{
    const char *rooms = NULL;
    int operands = cli_parse(&CHECK_SUBCOMMAND, words, (void *)&rooms);
    if (operands > (rooms ? 0 : 1))
        cli_usage_error(&CHECK_SUBCOMMAND, "name one folder");
    char *folder = cli_rooms_folder(rooms ? rooms : words[0]);
    LoadReport report = {0};
    Content *content = content_load(&(ContentSource){.folder = folder}, &report);

    Buffer findings = {0};
    load_report_format(&report, &findings);
    fputs(buffer_text(&findings), stdout);
    print_summary(folder, content, &report);
    int status = content ? EXIT_SUCCESS : EXIT_FAILURE;

    buffer_free(&findings);
    content_free(content);
    load_report_free(&report);
    free(folder);
    return status;
}

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .operands = "[DIR]",
    .summary = "Find the faults in a world's files",
    .details = "DIR holds a folder for each zone; the default is the bundled world. Each fault\n"
               "is printed as FILE:LINE: WHAT, and any fault makes the exit status 1.",
    .options = OPTIONS,
    .run = check,
};
