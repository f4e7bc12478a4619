#include "fray/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/base/memory.h"

enum { SMALLEST_CAPACITY = 64 };

/* Always leaves a spare byte, for the NUL of buffer_text() and vsnprintf(). */
OUT_OF_LINE void buffer_grow(Buffer *buffer, size_t extra)
{
    size_t capacity = buffer->capacity ? buffer->capacity : SMALLEST_CAPACITY;
    while (capacity <= buffer->length + extra)
        capacity *= 2;
    buffer->data = memory_resize(buffer->data, capacity);
    buffer->capacity = capacity;
}

void buffer_add_number(Buffer *buffer, long long number)
{
    unsigned long long rest = number < 0 ? -(unsigned long long)number : (unsigned long long)number;
    size_t length = 1 + (number < 0);
    for (unsigned long long higher = rest; higher >= 10; higher /= 10)
        length++;
    char *first = buffer_reserve(buffer, length);
    char *next = first + length;
    *first = '-';
    do {
        *--next = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    buffer->length += length;
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length <= 0)
        return;
    vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(Buffer *buffer)
{
    *buffer_reserve(buffer, 0) = '\0';
    return buffer->data;
}

void buffer_drop_front(Buffer *buffer, size_t length)
{
    if (length) {
        buffer->length -= length;
        memmove(buffer->data, buffer->data + length, buffer->length);
    }
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
