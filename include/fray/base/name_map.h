/* name_map.h - a map from exact strings to pointers. A zeroed map is empty. */
#ifndef FRAY_BASE_NAME_MAP_H
#define FRAY_BASE_NAME_MAP_H

#include <stddef.h>

typedef struct {
    struct NameMapEntry *entries;
} NameMap;

/* NULL if absent. */
void *name_map_get(const NameMap *map, const char *name);

/* Copies the name, and replaces any value that it had. */
void name_map_put(NameMap *map, const char *name, void *value);

void name_map_remove(NameMap *map, const char *name);
size_t name_map_count(const NameMap *map);

/* In order of insertion. `visit` may remove the entry that it is given. */
void name_map_each(const NameMap *map, void (*visit)(void *context, const char *name, void *value),
                   void *context);

/* Frees the entries, not the values. */
void name_map_clear(NameMap *map);

#endif
