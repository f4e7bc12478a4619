#include "fray/base/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"

enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = alignof(max_align_t) };

void *arena_zeroed(Arena *arena, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->next || size > arena->left) {
        arena->left = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        arena->next = memory_zeroed(arena->left);
        arrput(arena->blocks, arena->next);
    }
    void *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

char *arena_copy(Arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(arena_zeroed(arena, size), text, size);
}

void arena_free(Arena *arena)
{
    ARRAY_EACH(block, arena->blocks)
        free(*block);
    arrfree(arena->blocks);
    *arena = (Arena){0};
}
