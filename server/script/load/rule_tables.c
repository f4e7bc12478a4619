/* rule_tables.c - `tuning { }` and `wording { }`, which any number of files add to. */
#include "fray/base/text.h"
#include "fray/view/view.h"
#include "load/fields.h"

enum { MAX_TUNING_PATH = 200 };

static const TuningField *find_tuning_field(const char *path, bool *is_group)
{
    size_t length = strlen(path);
    for (const TuningField *const *area = TUNING_AREAS; *area; area++) {
        for (const TuningField *field = *area; field->path; field++) {
            if (strncmp(field->path, path, length) != 0)
                continue;
            if (!field->path[length])
                return field;
            *is_group |= field->path[length] == '.';
        }
    }
    return NULL;
}

/* Suggests from the keys that the same table may hold: the rest of each path, up to a dot. */
static void report_unknown_number(Loader *loader, const Place *entry, const char *prefix)
{
    Suggestion suggestion = {.typed = entry->key};
    Arena keys = {0};
    for (const TuningField *const *area = TUNING_AREAS; *area; area++) {
        for (const TuningField *field = *area; field->path; field++) {
            if (strncmp(field->path, prefix, strlen(prefix)) != 0)
                continue;
            char *key = arena_copy(&keys, field->path + strlen(prefix));
            key[strcspn(key, ".")] = '\0';
            suggestion_offer(&suggestion, key);
        }
    }
    fault_unknown(loader, entry, "key", entry->key, suggestion.best);
    arena_free(&keys);
}

static void read_tuning_group(Loader *loader, const Place *place, const char *prefix)
{
    lua_State *lua = loader->lua;
    if (!expect_table(loader, place, "a table"))
        return;
    Place entry;
    for (lua_pushnil(lua); next_named_entry(loader, place, &entry); lua_pop(lua, 1)) {
        char path[MAX_TUNING_PATH];
        snprintf(path, sizeof path - 1, "%s%s", prefix, entry.key);
        bool is_group = false;
        const TuningField *number = find_tuning_field(path, &is_group);
        if (number) {
            read_number(loader, &entry, &(Field){NUMBER(number->min, number->max)},
                        (char *)&loader->content->tuning + number->offset);
            name_map_put(&loader->tuned, path, loader);
        } else if (is_group) {
            memcpy(path + strlen(path), ".", sizeof ".");
            read_tuning_group(loader, &entry, path);
        } else {
            report_unknown_number(loader, &entry, prefix);
        }
    }
}

void tuning_read(Loader *loader, const Place *place)
{
    read_tuning_group(loader, place, "");
}

void tuning_review(Loader *loader)
{
    for (const TuningField *const *area = TUNING_AREAS; *area; area++)
        for (const TuningField *field = *area; field->path; field++)
            if (!name_map_get(&loader->tuned, field->path))
                fault_as_is(loader, NULL,
                            string_format("the rules give no tuning for %s", field->path));
}

/* Any other key that the rules lack would never be shown, so it must be a slip. */
static bool is_open_to_worlds(const char *key)
{
    static const char *const AREAS[] = {"special.", "effect.", "script."};
    for (size_t i = 0; i < COUNT_OF(AREAS); i++)
        if (strncmp(key, AREAS[i], strlen(AREAS[i])) == 0)
            return true;
    return false;
}

static void offer_key(void *suggestion, const char *key, void *value)
{
    suggestion_offer(suggestion, key);
}

const char *key_suggest(const NameMap *map, const char *typed)
{
    Suggestion suggestion = {.typed = typed};
    name_map_each(map, offer_key, &suggestion);
    return suggestion.best;
}

static void read_template(Loader *loader, const Place *entry)
{
    NameMap *wording = &loader->content->wording;
    const char *key = entry->key;
    if (!entry->file->built_in && !name_map_get(wording, key) && !is_open_to_worlds(key)) {
        fault_unknown(loader, entry, "key", key, key_suggest(wording, key));
        return;
    }
    const char *text = text_read(loader, entry, LAYOUT_EXACT);
    Buffer why = {0};
    if (!wording_check(text, &why))
        fault(loader, entry, "%s", buffer_text(&why));
    buffer_free(&why);
    name_map_put(wording, text_keep(loader, entry, key, strlen(key), LAYOUT_LINE), (char *)text);
}

void wording_read(Loader *loader, const Place *place)
{
    if (!expect_table(loader, place, "a table"))
        return;
    Place entry;
    for (lua_pushnil(loader->lua); next_named_entry(loader, place, &entry); lua_pop(loader->lua, 1))
        read_template(loader, &entry);
}
