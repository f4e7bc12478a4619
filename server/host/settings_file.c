/* settings_file.c - the settings file's keys are the flags, with _ in place of -. */
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/host/settings.h"
#include "fray/script/settings_file.h"

typedef struct {
    Settings *settings;
    const Settings *flags;
    const char *folder;
} Target;

static char *respell(Arena *memory, const char *name, char from, char to)
{
    char *copy = arena_copy(memory, name);
    for (char *at = strchr(copy, from); at; at = strchr(at, from))
        *at = to;
    return copy;
}

static const char *locate(const Target *target, const Option *option, const char *value)
{
    const char *kind = option->placeholder ? option->placeholder : "";
    bool is_path = strcmp(kind, "FILE") == 0 || strcmp(kind, "DIR") == 0;
    char *beside = string_format("%s/%s", target->folder, value);
    /* A script that is not beside the file may be a bundled one. */
    bool moves = is_path && *value && *value != '/' &&
                 (option->kind != OPTION_LIST || access(beside, F_OK) == 0);
    const char *kept = arena_copy(&target->settings->text, moves ? beside : value);
    free(beside);
    return kept;
}

static void set_values(const Target *target, const Option *option, const Assignment *assignment,
                       Buffer *problem)
{
    if (option->kind == OPTION_LIST &&
        *(void *const *)((const char *)target->flags + option->offset))
        return;
    Buffer why = {0};
    if (assignment->is_list && option->kind != OPTION_LIST)
        buffer_add_text(&why, "takes one value, not a list");
    for (const char *const *value = assignment->values; *value && !why.length; value++)
        option_set(option, target->settings, locate(target, option, *value), &why);
    if (why.length)
        buffer_format(problem, "%s %s", assignment->key, buffer_text(&why));
    buffer_free(&why);
}

static void read_assignment(void *context, const Assignment *assignment, Buffer *problem)
{
    const Target *target = context;
    Arena *memory = &target->settings->text;
    const char *name = respell(memory, assignment->key, '_', '-');
    const Option *option = option_find(SETTING_OPTIONS, name);
    if (!option) {
        const char *meant = option_suggest(SETTING_OPTIONS, name);
        buffer_format(problem, "unknown key '%s'", assignment->key);
        if (meant)
            buffer_format(problem, "; did you mean '%s'?", respell(memory, meant, '-', '_'));
    } else if (strcmp(name, "config") == 0 || strcmp(name, "dry-run") == 0) {
        buffer_format(problem, "--%s is only a flag", name);
    } else {
        set_values(target, option, assignment, problem);
    }
}

bool settings_read_file(Settings *settings, const char *path, const Settings *flags, Buffer *error)
{
    Target target = {settings, flags, dirname(arena_copy(&settings->text, path))};
    return script_read_settings(path, read_assignment, &target, error);
}
