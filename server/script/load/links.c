#include "fray/base/text.h"
#include "load/loading.h"

/* A suggestion looks at every definition, so only the first faults get one. */
enum { MAX_SUGGESTIONS = 200 };

static const void *find_in_zone(const Catalogue *catalogue, const char *zone, const char *name,
                                Buffer *id)
{
    id->length = 0;
    buffer_add_text(id, zone);
    buffer_add_byte(id, '/');
    buffer_add_text(id, name);
    return catalogue_find(catalogue, buffer_text(id));
}

const void *definition_find(Content *content, const Kind *kind, const char *zone, const char *name,
                            Buffer *scratch)
{
    const Catalogue *catalogue = catalogue_of(content, kind);
    if (!kind->zoned || strchr(name, '/'))
        return catalogue_find(catalogue, name);
    const void *found = find_in_zone(catalogue, zone, name, scratch);
    return found ? found : find_in_zone(catalogue, RULES_ZONE, name, scratch);
}

const char *definition_suggest(Content *content, const Kind *kind, const char *zone,
                               const char *name)
{
    Suggestion suggestion = {.typed = name};
    const char *elsewhere = NULL;
    size_t zone_length = strlen(zone);
    ARRAY_EACH(definition, catalogue_of(content, kind)->all) {
        const char *id = *(const char *const *)*definition;
        const char *slash = strchr(id, '/');
        if (!slash || strchr(name, '/'))
            suggestion_offer(&suggestion, id);
        else if (slash == id + zone_length && strncmp(id, zone, zone_length) == 0)
            suggestion_offer(&suggestion, slash + 1);
        else if (strcmp(slash + 1, name) == 0)
            elsewhere = id;
    }
    return elsewhere ? elsewhere : suggestion.best;
}

/* Whether the definition may be in a part of a file that never ran. */
static bool may_be_unread(Loader *loader, const Link *link)
{
    if (!link->kind->zoned)
        return name_map_count(&loader->unfinished_zones) > 0;
    const char *slash = strchr(link->name, '/');
    loader->id.length = 0;
    if (slash)
        buffer_add(&loader->id, link->name, (size_t)(slash - link->name));
    else
        buffer_add_text(&loader->id, link->place->file->zone);
    return name_map_get(&loader->unfinished_zones, buffer_text(&loader->id));
}

void links_resolve(Loader *loader)
{
    ARRAY_EACH(link, loader->links) {
        const char *zone = link->place->file->zone;
        const void *found =
            definition_find(loader->content, link->kind, zone, link->name, &loader->id);
        memcpy(link->pointer, &found, sizeof found);
        if (found || may_be_unread(loader, link))
            continue;
        const char *nearest =
            loader->fault_count < MAX_SUGGESTIONS
                ? definition_suggest(loader->content, link->kind, zone, link->name)
                : NULL;
        fault_unknown(loader, link->place, link->kind->name, link->name, nearest);
    }
}
