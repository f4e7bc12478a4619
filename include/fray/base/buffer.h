/* buffer.h - growable bytes. A zeroed buffer is empty and holds no memory. */
#ifndef FRAY_BASE_BUFFER_H
#define FRAY_BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    char *data;
    size_t length, capacity;
} Buffer;

/* Bytes that belong to someone else. */
typedef struct {
    const char *data;
    size_t length;
} Bytes;

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data, buffer->length};
}

/* There are at least `length`. */
static inline void bytes_skip(Bytes *bytes, size_t length)
{
    bytes->data += length;
    bytes->length -= length;
}

void buffer_grow(Buffer *buffer, size_t extra);

/* Room for `extra` more bytes. The caller adds what it wrote there to `length`. */
static inline char *buffer_reserve(Buffer *buffer, size_t extra)
{
    if (buffer->capacity - buffer->length <= extra)
        buffer_grow(buffer, extra);
    return buffer->data + buffer->length;
}

static inline void buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    if (length) {
        memcpy(buffer_reserve(buffer, length), bytes, length);
        buffer->length += length;
    }
}

static inline void buffer_add_byte(Buffer *buffer, char byte)
{
    buffer_add(buffer, &byte, 1);
}

static inline void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

/* Several times faster than "%lld". */
void buffer_add_number(Buffer *buffer, long long number);

__attribute__((format(printf, 2, 3))) void buffer_format(Buffer *buffer, const char *format, ...);
void buffer_format_list(Buffer *buffer, const char *format, va_list arguments);

/* The contents as a C string, valid until the buffer next changes. */
const char *buffer_text(Buffer *buffer);

void buffer_drop_front(Buffer *buffer, size_t length);

/* Leaves the buffer empty and usable. */
void buffer_free(Buffer *buffer);

#endif
