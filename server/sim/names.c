#include "names.h"

#include <strings.h>

#include "fray/base/collections.h"

const char *short_name(const char *id)
{
    const char *slash = strchr(id, '/');
    return slash ? slash + 1 : id;
}

/* Every definition begins with its id. */
static const char *id_of(const void *definition)
{
    return *(const char *const *)definition;
}

bool explain_unknown(const Suggestion *suggestion, const char *what, Buffer *problem)
{
    buffer_format(problem, "unknown %s '%s'", what, suggestion->typed);
    if (suggestion->best)
        buffer_format(problem, "; did you mean '%s'?", suggestion->best);
    return false;
}

static bool answers_to(const char *id, const char *typed)
{
    return strcasecmp(id, typed) == 0 || strcasecmp(short_name(id), typed) == 0;
}

static bool is_in_start_zone(const Content *content, const char *id)
{
    return strncmp(id, content->start_rooms[0]->id, (size_t)(short_name(id) - id)) == 0;
}

static void explain_ambiguity(const Catalogue *catalogue, const char *typed, Buffer *problem)
{
    buffer_format(problem, "several zones have a '%s'; name one of", typed);
    ARRAY_EACH(definition, catalogue->all)
        if (answers_to(id_of(*definition), typed))
            buffer_format(problem, " %s", id_of(*definition));
}

static void suggest(const Catalogue *catalogue, const char *what, const char *typed,
                    const char *const *others, Buffer *problem)
{
    Suggestion suggestion = {.typed = typed};
    for (; others && *others; others++)
        suggestion_offer(&suggestion, *others);
    ARRAY_EACH(definition, catalogue->all) {
        const char *id = id_of(*definition);
        suggestion_offer(&suggestion, strchr(typed, '/') ? id : short_name(id));
    }
    explain_unknown(&suggestion, what, problem);
}

const void *find_named(const Content *content, const Catalogue *catalogue, const char *what,
                       const char *typed, const char *const *others, Buffer *problem)
{
    const void *found = catalogue_find(catalogue, typed);
    if (found)
        return found;
    size_t matches = 0;
    ARRAY_EACH(definition, catalogue->all) {
        if (!answers_to(id_of(*definition), typed))
            continue;
        if (is_in_start_zone(content, id_of(*definition)))
            return *definition;
        found = *definition;
        matches++;
    }
    if (matches > 1)
        explain_ambiguity(catalogue, typed, problem);
    else if (!matches)
        suggest(catalogue, what, typed, others, problem);
    return matches == 1 ? found : NULL;
}

const char **split_list(Arena *arena, const char *list)
{
    const char **parts = NULL;
    char *rest = arena_copy(arena, list);
    while (rest)
        arrput(parts, strsep(&rest, ","));
    return parts;
}
