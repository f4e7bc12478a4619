#include "fray/host/option.h"

#include <inttypes.h>

#include "fray/base/collections.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"

const Option *option_find(const Option *table, const char *name)
{
    for (const Option *option = table; option->name; option++)
        if (strcmp(option->name, name) == 0)
            return option;
    return NULL;
}

const char *option_suggest(const Option *table, const char *typed)
{
    Suggestion suggestion = {.typed = typed};
    const char *begun = NULL;
    for (const Option *option = table; option->name; option++) {
        suggestion_offer(&suggestion, option->name);
        if (!begun && text_abbreviates(typed, option->name))
            begun = option->name;
    }
    return suggestion.best ? suggestion.best : begun;
}

static bool set_switch(bool *field, const char *text, Buffer *problem)
{
    int index = text_index_of(text, (const char *const[]){"false", "true", NULL});
    if (index < 0) {
        buffer_format(problem, "must be true or false, not '%s'", text);
        return false;
    }
    *field = index;
    return true;
}

static bool set_number(const Option *option, int64_t *field, const char *text, Buffer *problem)
{
    if (parse_integer(text, option->min, option->max, field))
        return true;
    buffer_format(problem, "must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                  option->min, option->max, text);
    return false;
}

bool option_set(const Option *option, void *values, const char *text, Buffer *problem)
{
    void *field = (char *)values + option->offset;
    if (option->kind == OPTION_SWITCH)
        return set_switch(field, text, problem);
    if (option->kind == OPTION_NUMBER)
        return set_number(option, field, text, problem);
    if (!*text) {
        buffer_add_text(problem, "must not be empty");
        return false;
    }
    if (option->kind == OPTION_LIST)
        arrput(*(const char ***)field, text);
    else
        *(const char **)field = text;
    return true;
}
