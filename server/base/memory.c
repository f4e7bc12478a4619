#include "fray/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *memory_zeroed(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *memory_resize(void *memory, size_t size)
{
    return or_abort(realloc(memory, size ? size : 1));
}

char *string_copy(const char *text)
{
    return or_abort(strdup(text));
}

char *string_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_abort(length < 0 ? NULL : text);
}
