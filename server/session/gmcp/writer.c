#include "writer.h"

#include <jansson.h>
#include <stdlib.h>

static bool is_plain(const char *text)
{
    while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
        text++;
    return !*text;
}

void write_string(Buffer *json, const char *key, const char *text)
{
    write_key(json, key);
    if (text && is_plain(text)) {
        buffer_add_byte(json, '"');
        buffer_add_text(json, text);
        buffer_add_byte(json, '"');
        return;
    }
    json_t *string = json_string(text);
    char *escaped = json_dumps(string, JSON_ENCODE_ANY);
    buffer_add_text(json, escaped ? escaped : "null");
    free(escaped);
    json_decref(string);
}
