#include "fray/world/content.h"

void catalogue_put(Catalogue *catalogue, const char *id, void *definition)
{
    const void *replaced = name_map_get(&catalogue->by_id, id);
    name_map_put(&catalogue->by_id, id, definition);
    if (!replaced) {
        arrput(catalogue->all, definition);
        return;
    }
    ARRAY_EACH(entry, catalogue->all)
        if (*entry == replaced)
            *entry = definition;
}

void catalogue_free(Catalogue *catalogue)
{
    name_map_clear(&catalogue->by_id);
    arrfree(catalogue->all);
}
