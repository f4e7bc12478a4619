#include <stdio.h>

#include "cli.h"
#include "fray/import/folders.h"
#include "fray/script/loader.h"

typedef struct {
    int64_t start;
    bool skip_damaged;
} Flags;

static const Option OPTIONS[] = {
    {"start", OPTION_NUMBER, offsetof(Flags, start), "VNUM",
     "the start room (3001, else the first with an exit)", 0, INT32_MAX},
    {"skip-damaged", OPTION_SWITCH, offsetof(Flags, skip_damaged), NULL,
     "leave out damaged records, and import the rest", 0, 0},
    {0},
};

extern const Subcommand IMPORT_SUBCOMMAND;

/* Monsters are scaled to the built-in tuning, which any world will give. */
static const char *convert(CircleWorld *world, const Flags *flags, ImportedWorld *result)
{
    Content *rules = content_load_rules();
    const char *why = rules ? circle_convert(world, &rules->tuning, (int32_t)flags->start, result)
                            : "the built-in rules do not load";
    content_free(rules);
    return why;
}

static int write_world(CircleWorld *world, const Flags *flags, const char *from, const char *to)
{
    ImportedWorld result = {0};
    int status = EXIT_SUCCESS;
    const char *why = convert(world, flags, &result);
    if (why)
        status = cli_failure("cannot import %s: %s", from, why);
    else if ((why = import_write_folder(&result, to)))
        status = cli_failure("cannot write to %s: %s", to, why);
    else
        printf("%s\n%s/import-report.txt gives the file and line of each.\n",
               buffer_text(&result.summary), to);
    imported_world_free(&result);
    return status;
}

static int import_circle(CircleWorld *world, const Flags *flags, const char *from, const char *to)
{
    const char *why = import_check_destination(to);
    if (why)
        return cli_failure("cannot write to %s: %s", to, why);
    if (!circle_read_folder(world, from))
        return cli_failure("there are no .wld files in %s, or in its wld/ or lib/world/wld/", from);

    Buffer damage = {0};
    bool is_damaged = circle_list_damage(world, &damage) > 0;
    fputs(buffer_text(&damage), stderr);
    buffer_free(&damage);
    if (is_damaged && !flags->skip_damaged)
        return cli_failure(
            "nothing was written; mend these, or leave them out with --skip-damaged");
    return write_world(world, flags, from, to);
}

static int import(char **words)
{
    Flags flags = {.start = CIRCLE_USUAL_START};
    if (cli_parse(&IMPORT_SUBCOMMAND, words, &flags) != 3)
        cli_usage_error(&IMPORT_SUBCOMMAND, "write this as 'fray import circle SRC DEST'");
    if (strcmp(words[0], "circle") != 0)
        cli_usage_error(&IMPORT_SUBCOMMAND,
                        "unknown format '%s'; 'circle' reads CircleMUD and "
                        "tbaMUD worlds",
                        words[0]);
    CircleWorld *world = circle_create();
    int status = import_circle(world, &flags, words[1], words[2]);
    circle_destroy(world);
    return status;
}

const Subcommand IMPORT_SUBCOMMAND = {
    .name = "import",
    .operands = "circle SRC DEST",
    .summary = "Convert a CircleMUD or tbaMUD world",
    .details = "SRC is the old lib/world folder. DEST must be new or empty; it gets a folder for\n"
               "each zone, and a report of everything that did not carry over. To play it:\n"
               "  fray serve --rooms DEST",
    .options = OPTIONS,
    .run = import,
};
