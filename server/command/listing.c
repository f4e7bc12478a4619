#include "listing.h"

#include <stdlib.h>

#include "table.h"

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sort_names(const char **names)
{
    if (names)
        qsort((void *)names, arrlenu(names), sizeof *names, compare_names);
}

void say_names(const CommandContext *context, const char *wording, const char *const *names)
{
    Buffer list = {0};
    ARRAY_EACH(name, names) {
        if (list.length)
            view_add_phrase(context->view, &list, &(Event){.wording = WORDING("word.comma")});
        buffer_add_text(&list, *name);
    }
    if (list.length)
        SAY(context, wording, .text = buffer_text(&list), .amount = arrlen(names));
    buffer_free(&list);
}

const char **notes_beginning(const Living *player, const char *prefix)
{
    const char **names = NULL;
    size_t length = strlen(prefix);
    ARRAY_EACH(note, player->player->notes)
        if (strncmp(note->key, prefix, length) == 0)
            arrput(names, note->key + length);
    sort_names(names);
    return names;
}

ptrdiff_t count_notes(const Living *player, const char *prefix)
{
    const char **names = notes_beginning(player, prefix);
    ptrdiff_t count = arrlen(names);
    arrfree(names);
    return count;
}
