#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

#include "cli.h"
#include "fray/sim/report.h"

enum { MAX_FIGHTS = 1000000000, MAX_THREADS = 256, BAR_WIDTH = 40 };

typedef struct {
    StudyRequest request;
    const char *rooms, *report;
    bool json, csv, show;
} Flags;

#define TEXT(name, field, placeholder, help)                               \
    {                                                                      \
        name, OPTION_TEXT, offsetof(Flags, field), placeholder, help, 0, 0 \
    }
#define NUMBER(name, field, help, min, max)                              \
    {                                                                    \
        name, OPTION_NUMBER, offsetof(Flags, field), "N", help, min, max \
    }
#define SWITCH(name, field, help)                                     \
    {                                                                 \
        name, OPTION_SWITCH, offsetof(Flags, field), NULL, help, 0, 0 \
    }

static const Option OPTIONS[] = {
    TEXT("rooms", rooms, "DIR", ROOMS_HELP),
    TEXT("controller", request.controller, "NAME", "the rules to fight under (standard)"),
    TEXT("room", request.room, "ID", "fight under this room's rules, and on its map"),
    NUMBER("fights", request.fights, "fights for each result (1000)", 1, MAX_FIGHTS),
    NUMBER("seed", request.seed, "the same seed gives the same results (1)", 0, INT64_MAX),
    NUMBER("threads", request.threads, "threads to use (one for each core)", 1, MAX_THREADS),
    TEXT("sweep", request.sweep, "TRAIT=VALUES", "a result for each value of a trait"),
    TEXT("matrix", request.zone, "ZONE", "every class against every monster of a zone"),
    NUMBER("easy", request.easy_percent, "a matrix flags win rates over this (95)", 0, 100),
    NUMBER("hard", request.hard_percent, "a matrix flags win rates under this (40)", 0, 100),
    SWITCH("json", json, "print JSON"),
    SWITCH("csv", csv, "print CSV"),
    TEXT("report", report, "FILE", "also write an HTML page with charts"),
    SWITCH("show", show, "print the first fight, blow by blow"),
    {0},
};

extern const Subcommand SIM_SUBCOMMAND;

static int64_t core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

static void draw_progress(int64_t done, int64_t total)
{
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '#', (size_t)(done * BAR_WIDTH / total));
    fprintf(stderr, "\r[%-*s] %3d%%", BAR_WIDTH, bar, (int)(done * 100 / total));
}

static bool write_all(FILE *file, const Buffer *text)
{
    return fwrite(text->data, 1, text->length, file) == text->length && fflush(file) == 0;
}

static int write_page(const Study *study, const char *path)
{
    Buffer page = {0};
    report_as_html(study, &page);
    FILE *file = fopen(path, "w");
    int status = EXIT_SUCCESS;
    if (!file || !write_all(file, &page))
        status = cli_failure("cannot write %s: %s", path, strerror(errno));
    if (file)
        fclose(file);
    buffer_free(&page);
    return status;
}

/* False once it has said what failed. */
static bool run_study(Study *study, Content *content, const ContentSource *source)
{
    Buffer fault = {0};
    bool watched = isatty(STDERR_FILENO);
    bool is_complete = study_run(study, content, source, watched ? draw_progress : NULL, &fault);
    if (watched)
        fputs("\r\033[K", stderr);
    if (!is_complete)
        cli_failure("a script failed: %s", buffer_text(&fault));
    buffer_free(&fault);
    return is_complete;
}

static int run_and_report(Study *study, Content *content, const ContentSource *source,
                          const Flags *flags)
{
    Buffer out = {0};
    if (flags->show) {
        study_show_fight(study, content, &out);
        buffer_add_byte(&out, '\n');
    }
    if (!run_study(study, content, source)) {
        buffer_free(&out);
        return EXIT_FAILURE;
    }

    ReportWriter *write = flags->csv ? report_as_csv : report_as_text;
    (flags->json ? report_as_json : write)(study, &out);
    bool printed = write_all(stdout, &out);
    buffer_free(&out);
    if (!printed)
        return cli_failure("cannot write the results: %s", strerror(errno));
    return flags->report ? write_page(study, flags->report) : EXIT_SUCCESS;
}

static int simulate(const ContentSource *source, const Flags *flags)
{
    LoadReport report = {0};
    Content *content = content_load(source, &report);
    Buffer problem = {0};
    Study study = {0};
    int status = EXIT_FAILURE;
    if (!content) {
        load_report_format(&report, &problem);
        fputs(buffer_text(&problem), stderr);
    } else if (study_plan(&study, content, &flags->request, &problem)) {
        status = run_and_report(&study, content, source, flags);
    } else {
        cli_failure("%s", buffer_text(&problem));
    }
    study_free(&study);
    buffer_free(&problem);
    content_free(content);
    load_report_free(&report);
    return status;
}

static int sim(char **words)
{
    Flags flags = {.request = {.words = words,
                               .fights = 1000,
                               .seed = 1,
                               .threads = core_count(),
                               .easy_percent = 95,
                               .hard_percent = 40}};
    if (!cli_parse(&SIM_SUBCOMMAND, words, &flags) && !flags.request.zone)
        cli_usage_error(&SIM_SUBCOMMAND, "name two sides, as in 'fray sim warrior vs monster'");
    if (flags.json + flags.csv + flags.show > 1)
        cli_usage_error(&SIM_SUBCOMMAND, "choose one of --json, --csv and --show");
    if (flags.request.sweep && flags.request.zone)
        cli_usage_error(&SIM_SUBCOMMAND, "choose one of --sweep and --matrix");
    if (flags.request.hard_percent > flags.request.easy_percent)
        cli_usage_error(&SIM_SUBCOMMAND, "--hard must not be above --easy");

    char *folder = cli_rooms_folder(flags.rooms);
    int status = simulate(&(ContentSource){.folder = folder}, &flags);
    free(folder);
    return status;
}

const Subcommand SIM_SUBCOMMAND = {
    .name = "sim",
    .operands = "A... vs B...",
    .summary = "Run many fights with no server, to see who wins",
    .details = "Each side lists monsters and classes; 'monster' is one with nothing but a level.\n"
               "Side A starts. Traits change the name that they follow:\n"
               "  x3  level=5  hp=40  str=14 (any stat)  parry=60 (any skill)  defend=dodge\n"
               "  weapon=ITEM  off_hand=ITEM  gear=ITEM,ITEM  specials=NAME,NAME  (or =none)\n"
               "A sweep changes side A, unless its trait begins with 'b.' or 'both.'.\n\n"
               "Examples:\n"
               "  fray sim monster x3 vs warrior level=5 specials=bash,cleave\n"
               "  fray sim rogue vs monster level=5 --sweep level=1..10 --report levels.html\n"
               "  fray sim warrior vs monster --sweep weapon=dagger,staff,shortbow --csv\n"
               "  fray sim --matrix keep",
    .options = OPTIONS,
    .run = sim,
};
