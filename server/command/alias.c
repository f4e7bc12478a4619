#include "alias.h"

#include "fray/world/player.h"

const char *alias_find(const Living *player, const char *word)
{
    ARRAY_EACH(note, player->player->notes)
        if (*note->key == *NOTE_ALIAS && strncmp(note->key, NOTE_ALIAS, strlen(NOTE_ALIAS)) == 0 &&
            strcmp(note->key + strlen(NOTE_ALIAS), word) == 0)
            return note->value;
    return NULL;
}

static void add_word(Buffer *out, const char *words, int number)
{
    for (; number > 1; number--) {
        words += strcspn(words, " ");
        words += strspn(words, " ");
    }
    buffer_add(out, words, strcspn(words, " "));
}

bool alias_expand(Buffer *commands, const char *alias, const char *argument)
{
    bool placed = false;
    for (; *alias && commands->length <= MAX_COMMAND_LINE; alias++) {
        if (alias[0] == '$' && alias[1] == '*') {
            buffer_add_text(commands, argument);
            placed = true;
            alias++;
        } else if (alias[0] == '$' && alias[1] >= '1' && alias[1] <= '9') {
            add_word(commands, argument, *++alias - '0');
            placed = true;
        } else {
            buffer_add_byte(commands, *alias == ';' ? '\0' : *alias);
        }
    }
    if (!placed && *argument)
        buffer_format(commands, " %s", argument);
    bool fits = commands->length <= MAX_COMMAND_LINE;
    buffer_add_byte(commands, '\0');
    return fits;
}
