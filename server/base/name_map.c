#include "fray/base/name_map.h"

#include <uthash.h>

#include "fray/base/inlining.h"
#include "fray/base/memory.h"

typedef struct NameMapEntry {
    UT_hash_handle hh;
    void *value;
    char name[];
} Entry;

static Entry *find(const NameMap *map, const char *name)
{
    Entry *entry = NULL;
    HASH_FIND_STR(map->entries, name, entry);
    return entry;
}

OUT_OF_LINE void *name_map_get(const NameMap *map, const char *name)
{
    const Entry *entry = find(map, name);
    return entry ? entry->value : NULL;
}

void name_map_put(NameMap *map, const char *name, void *value)
{
    Entry *entry = find(map, name);
    if (!entry) {
        size_t length = strlen(name);
        entry = memory_zeroed(sizeof *entry + length + 1);
        memcpy(entry->name, name, length + 1);
        HASH_ADD_KEYPTR(hh, map->entries, entry->name, length, entry);
    }
    entry->value = value;
}

void name_map_remove(NameMap *map, const char *name)
{
    Entry *entry = find(map, name);
    if (entry) {
        HASH_DEL(map->entries, entry);
        free(entry);
    }
}

size_t name_map_count(const NameMap *map)
{
    return HASH_COUNT(map->entries);
}

void name_map_each(const NameMap *map, void (*visit)(void *context, const char *name, void *value),
                   void *context)
{
    for (Entry *entry = map->entries, *next = NULL; entry; entry = next) {
        next = entry->hh.next;
        visit(context, entry->name, entry->value);
    }
}

void name_map_clear(NameMap *map)
{
    Entry *first = map->entries;
    HASH_CLEAR(hh, map->entries);
    for (Entry *entry = first, *next = NULL; entry; entry = next) {
        next = entry->hh.next;
        free(entry);
    }
}
