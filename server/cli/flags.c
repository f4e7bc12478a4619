#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "cli.h"

enum { HELP_COLUMN = 26 };

static const Option NO_OPTIONS[] = {{0}};

static const Option *options_of(const Subcommand *subcommand)
{
    return subcommand->options ? subcommand->options : NO_OPTIONS;
}

void cli_usage_error(const Subcommand *subcommand, const char *format, ...)
{
    fprintf(stderr, "fray %s: ", subcommand->name);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nTry 'fray %s --help'.\n", subcommand->name);
    exit(EXIT_USAGE);
}

int cli_failure(const char *format, ...)
{
    fputs("fray: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return EXIT_FAILURE;
}

static void print_flag(const char *name, const char *placeholder, const char *help)
{
    int width = printf("  --%s %s", name, placeholder ? placeholder : "");
    printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", help);
}

static noreturn void show_help(const Subcommand *subcommand)
{
    printf("Usage: fray %s [FLAGS]", subcommand->name);
    if (subcommand->operands)
        printf(" %s", subcommand->operands);
    printf("\n\n%s.\n\nFlags:\n", subcommand->summary);
    for (const Option *option = options_of(subcommand); option->name; option++)
        print_flag(option->name, option->placeholder, option->help);
    print_flag("help", NULL, "show this help");
    if (subcommand->details)
        printf("\n%s\n", subcommand->details);
    Buffer more = {0};
    if (subcommand->add_details)
        subcommand->add_details(&more);
    fputs(buffer_text(&more), stdout);
    buffer_free(&more);
    exit(EXIT_SUCCESS);
}

/* "-5" and "-" are operands. */
static bool is_flag(const char *word)
{
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

static const Option *find_flag(const Subcommand *subcommand, const char *flag)
{
    if (strcmp(flag, "--help") == 0 || strcmp(flag, "-h") == 0)
        show_help(subcommand);
    const char *name = flag + strspn(flag, "-");
    const Option *option = option_find(options_of(subcommand), name);
    if (option && name == flag + 2)
        return option;
    const char *meant = option_suggest(options_of(subcommand), name);
    if (meant)
        cli_usage_error(subcommand, "unknown flag '%s'; did you mean '--%s'?", flag, meant);
    cli_usage_error(subcommand, "unknown flag '%s'", flag);
}

/* Returns how many words the flag took. */
static int read_flag(const Subcommand *subcommand, char **words, void *values)
{
    char flag[64];
    size_t length = strcspn(words[0], "=");
    snprintf(flag, sizeof flag, "%.*s", (int)length, words[0]);
    const Option *option = find_flag(subcommand, flag);

    int taken = 1;
    const char *value = "true";
    if (words[0][length] == '=')
        value = words[0] + length + 1;
    else if (option->kind != OPTION_SWITCH)
        value = words[taken++];
    if (!value || (taken == 2 && strncmp(value, "--", 2) == 0))
        cli_usage_error(subcommand, "%s needs a value: %s %s", flag, flag, option->placeholder);

    Buffer problem = {0};
    if (!option_set(option, values, value, &problem))
        cli_usage_error(subcommand, "%s %s", flag, buffer_text(&problem));
    return taken;
}

int cli_parse(const Subcommand *subcommand, char **words, void *values)
{
    int operands = 0;
    bool flags_ended = false;
    for (char **word = words; *word;) {
        if (flags_ended || !is_flag(*word)) {
            words[operands++] = *word++;
        } else if (strcmp(*word, "--") == 0) {
            flags_ended = true;
            word++;
        } else {
            word += read_flag(subcommand, word, values);
        }
    }
    words[operands] = NULL;
    if (operands && !subcommand->operands)
        cli_usage_error(subcommand, "unexpected argument '%s'", words[0]);
    return operands;
}
