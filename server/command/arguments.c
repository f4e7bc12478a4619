#include "arguments.h"

#include <ctype.h>
#include <strings.h>

#include "fray/base/text.h"

char *argument_word(char **rest)
{
    char *word = *rest + strspn(*rest, " ");
    char *end = word + strcspn(word, " ");
    *rest = end + strspn(end, " ");
    *end = '\0';
    return word;
}

/* Ends the text before the spaces that lead up to `place`. */
static void cut_before(const char *text, char *place)
{
    while (place > text && place[-1] == ' ')
        place--;
    *place = '\0';
}

char *argument_split(char *argument, const char *word)
{
    size_t length = strlen(word);
    for (char *space = strchr(argument, ' '); space; space = strchr(space + 1, ' ')) {
        if (strncasecmp(space + 1, word, length) != 0 || space[1 + length] != ' ')
            continue;
        char *rest = space + 1 + length;
        cut_before(argument, space);
        return rest + strspn(rest, " ");
    }
    return NULL;
}

char *argument_last_word(char *argument)
{
    char *space = strrchr(argument, ' ');
    if (!space)
        return NULL;
    cut_before(argument, space);
    return space + 1;
}

char *argument_lower(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return text;
}

int argument_choice(const char *typed, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (text_abbreviates(typed, names[i]))
            return i;
    return -1;
}

int argument_switch(const char *typed, bool is_on)
{
    static const char *const POSITIONS[] = {"off", "on", NULL};
    return *typed ? text_index_of(typed, POSITIONS) : !is_on;
}

bool argument_is_all(const char *typed)
{
    return strncasecmp(typed, "all", 3) == 0 && (!typed[3] || typed[3] == '.' || typed[3] == ' ');
}
