#include "fray/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "fray/base/memory.h"

enum { SMALLEST_CAPACITY = 64 };

/* Always leaves a spare byte, for the NUL of buffer_text() and vsnprintf(). */
void buffer_grow(Buffer *buffer, size_t extra)
{
    size_t capacity = buffer->capacity ? buffer->capacity : SMALLEST_CAPACITY;
    while (capacity <= buffer->length + extra)
        capacity *= 2;
    buffer->data = memory_resize(buffer->data, capacity);
    buffer->capacity = capacity;
}

void buffer_add_number(Buffer *buffer, long long number)
{
    char digits[sizeof "-9223372036854775808"];
    char *end = digits + sizeof digits;
    char *first = end;
    long long rest = number;
    do {
        *--first = (char)('0' + llabs(rest % 10));
        rest /= 10;
    } while (rest);
    if (number < 0)
        *--first = '-';
    buffer_add(buffer, first, (size_t)(end - first));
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
