#include "load/kinds.h"

#include "fray/base/text.h"

const Kind *const KINDS[] = {&ROOM_KIND,    &MONSTER_KIND, &ITEM_KIND,       &CLASS_KIND,
                             &SPECIAL_KIND, &EFFECT_KIND,  &CONTROLLER_KIND, NULL};

void want_hooks(Loader *loader, const ScriptRef hooks[HOOK_COUNT])
{
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        loader->content->hooks_wanted[hook] |= hooks[hook] != 0;
}

char *words_of_id(Loader *loader, const char *id)
{
    const char *slash = strchr(id, '/');
    char *words = arena_copy(&loader->content->arena, slash ? slash + 1 : id);
    for (char *gap = words; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return words;
}

/* "the Miller's half-orc" gives "Miller's half-orc orc". */
static const char *keywords_of_name(Loader *loader, const char *name)
{
    static const char *const FILLERS[] = {"a", "an", "the", "some", "of", NULL};
    Buffer *keywords = &loader->text;
    keywords->length = 0;
    char *rest = NULL;
    for (char *word = strtok_r(arena_copy(&loader->scratch, name), " ,()\"", &rest); word;
         word = strtok_r(NULL, " ,()\"", &rest)) {
        if (text_index_of(word, FILLERS) >= 0)
            continue;
        for (const char *part = word; part; part = strchr(part, '-')) {
            part += *part == '-';
            buffer_add_text(keywords, keywords->length ? " " : "");
            buffer_add_text(keywords, part);
        }
    }
    return keywords->length ? arena_copy(&loader->content->arena, buffer_text(keywords)) : name;
}

void complete_naming(Loader *loader, const char *id, const char **name, const char **keywords)
{
    if (!**name) {
        const char *words = words_of_id(loader, id);
        loader->text.length = 0;
        buffer_format(&loader->text, "%s %s", strchr("aeiou", *words) ? "an" : "a", words);
        *name = arena_copy(&loader->content->arena, buffer_text(&loader->text));
    }
    if (!**keywords)
        *keywords = keywords_of_name(loader, *name);
}
