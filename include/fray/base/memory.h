/* memory.h - allocation that never returns NULL: with no memory left, the process ends. */
#ifndef FRAY_BASE_MEMORY_H
#define FRAY_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* The `type` whose field `member` is at `pointer`. */
#define CONTAINER_OF(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* Has the processor fetch these bytes while it gets on with other work. It reads none of them. */
static inline void memory_prefetch(const void *start, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (size_t at = 0; at < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)start + at);
    __builtin_prefetch((const char *)start + size - (size > 0));
}

/* All of these are released with free(). */
__attribute__((returns_nonnull, malloc)) void *memory_zeroed(size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *memory, size_t size);
__attribute__((returns_nonnull, malloc)) char *string_copy(const char *text);
__attribute__((returns_nonnull, format(printf, 1, 2))) char *string_format(const char *format, ...);

#endif
