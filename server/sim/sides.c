#include "sides.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "fray/base/text.h"

/* "level=5", "x3" or "x 3". Returns how many words that is; 0 if they are no trait. */
static int read_trait(Trait *trait, char *const *words, Arena *strings)
{
    const char *word = words[0];
    if (strchr(word, '=')) {
        char *value = arena_copy(strings, word);
        trait->key = strsep(&value, "=");
        trait->value = value;
        return 1;
    }
    if (tolower((unsigned char)*word) != 'x')
        return 0;
    *trait = (Trait){"count", word[1] ? word + 1 : words[1]};
    if (!trait->value || !text_is_digits(trait->value))
        return 0;
    return word[1] ? 1 : 2;
}

bool traits_read(Trait **traits, char *const *words, Arena *strings, Buffer *problem)
{
    while (*words) {
        Trait trait;
        int taken = read_trait(&trait, words, strings);
        if (!taken) {
            buffer_format(problem,
                          "a matrix chooses its own sides, so it takes only traits such as "
                          "level=5, not '%s'",
                          *words);
            return false;
        }
        arrput(*traits, trait);
        words += taken;
    }
    return true;
}

bool sides_read(Trial *trial, char *const *words, Arena *strings, Buffer *problem)
{
    int side = SIDE_A;
    while (*words && side < SIDE_COUNT) {
        Trait trait;
        int taken = read_trait(&trait, words, strings);
        if (taken && !trial->sides[side]) {
            buffer_format(problem, "'%s' must follow a monster or a class", *words);
            return false;
        }
        if (taken)
            arrput(arrlast(trial->sides[side]).traits, trait);
        else if (strcasecmp(*words, "vs") == 0)
            side++;
        else
            arrput(trial->sides[side], (Entrant){.name = *words});
        words += taken ? taken : 1;
    }
    if (side == SIDE_B && trial->sides[SIDE_A] && trial->sides[SIDE_B])
        return true;
    buffer_add_text(problem, "name two sides, as in 'fray sim warrior vs monster x2'");
    return false;
}

void sides_free(Trial *trial)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        ARRAY_EACH(entrant, trial->sides[side])
            arrfree(entrant->traits);
        arrfree(trial->sides[side]);
    }
}

Entrant *side_copy(const Entrant *side)
{
    Entrant *copy = NULL;
    ARRAY_EACH(entrant, side) {
        arrput(copy, (Entrant){.name = entrant->name});
        ARRAY_EACH(trait, entrant->traits)
            arrput(arrlast(copy).traits, *trait);
    }
    return copy;
}

static bool is_overridden(const Entrant *entrant, const Trait *trait)
{
    for (const Trait *later = trait + 1; later <= &arrlast(entrant->traits); later++)
        if (strcmp(later->key, trait->key) == 0)
            return true;
    return false;
}

const char *side_title(const Entrant *side, const Recruit *recruits, Arena *strings)
{
    Buffer title = {0};
    for (ptrdiff_t i = 0; i < arrlen(side); i++) {
        buffer_format(&title, "%s%s", i ? ", " : "", recruits[i].id);
        ARRAY_EACH(trait, side[i].traits) {
            if (is_overridden(&side[i], trait))
                continue;
            if (strcmp(trait->key, "count") == 0)
                buffer_format(&title, " x%s", trait->value);
            else
                buffer_format(&title, " %s=%s", trait->key, trait->value);
        }
    }
    const char *kept = arena_copy(strings, buffer_text(&title));
    buffer_free(&title);
    return kept;
}
