/* writer.h - writes JSON straight into a buffer, for the messages that every round sends to every
 * witness. Building a tree of jansson's for each took most of a round's time.
 *
 * `key` needs no escapes. It is NULL for an entry of a list, and for the outermost value. */
#ifndef FRAY_SESSION_GMCP_WRITER_H
#define FRAY_SESSION_GMCP_WRITER_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/base/buffer.h"

static inline void write_key(Buffer *json, const char *key)
{
    if (json->length && json->data[json->length - 1] != '{' && json->data[json->length - 1] != '[')
        buffer_add_byte(json, ',');
    if (key) {
        buffer_add_byte(json, '"');
        buffer_add_text(json, key);
        buffer_add_text(json, "\":");
    }
}

/* `bracket` is '{' or '['. */
static inline void write_opening(Buffer *json, const char *key, char bracket)
{
    write_key(json, key);
    buffer_add_byte(json, bracket);
}

static inline void write_closing(Buffer *json, char bracket)
{
    buffer_add_byte(json, bracket);
}

static inline void write_null(Buffer *json, const char *key)
{
    write_key(json, key);
    buffer_add_text(json, "null");
}

static inline void write_flag(Buffer *json, const char *key, bool flag)
{
    write_key(json, key);
    buffer_add_text(json, flag ? "true" : "false");
}

static inline void write_number(Buffer *json, const char *key, int64_t number)
{
    write_key(json, key);
    buffer_add_number(json, number);
}

/* Writes null for NULL, and for what is not UTF-8. */
void write_string(Buffer *json, const char *key, const char *text);

#endif
