#include "fray/base/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"

/* Many arenas hold only a few strings, so blocks begin small. */
enum { FIRST_BLOCK_SIZE = 512, DOUBLINGS = 7, ALIGNMENT = alignof(max_align_t) };

void *arena_zeroed(Arena *arena, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->next || size > arena->left) {
        ptrdiff_t blocks = arrlen(arena->blocks);
        size_t usual = (size_t)FIRST_BLOCK_SIZE << (blocks < DOUBLINGS ? blocks : DOUBLINGS);
        arena->left = size > usual ? size : usual;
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
