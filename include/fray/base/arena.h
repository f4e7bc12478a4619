/* arena.h - many allocations that are freed together. A zeroed arena is empty. */
#ifndef FRAY_BASE_ARENA_H
#define FRAY_BASE_ARENA_H

#include <stddef.h>

typedef struct {
    char **blocks;
    char *next;
    size_t left;
} Arena;

void *arena_zeroed(Arena *arena, size_t size);
char *arena_copy(Arena *arena, const char *text);
void arena_free(Arena *arena);

#endif
