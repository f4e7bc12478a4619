/* pool.h - gives objects handles that are safe to keep: one goes stale when its object is
 * removed, even if the slot is used again. A zeroed pool is empty. */
#ifndef FRAY_BASE_POOL_H
#define FRAY_BASE_POOL_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "fray/base/collections.h"

typedef struct {
    uint32_t slot;
    uint32_t generation; /* 0 is never issued: a zeroed handle names nothing */
} Handle;

typedef struct {
    void *object; /* NULL while the slot is free */
    uint32_t generation;
} PoolSlot;

typedef struct {
    PoolSlot *slots;
    uint32_t slot_count; /* arrlen(slots), kept here to spare each look-up a read */
    uint32_t *free_slots;
} Pool;

Handle pool_add(Pool *pool, void *object);
void pool_remove(Pool *pool, Handle handle);

/* Frees the slots, not the objects. */
void pool_free(Pool *pool);

/* NULL if the handle is stale. */
static inline void *pool_find(const Pool *pool, Handle handle)
{
    if (handle.slot >= pool->slot_count)
        return NULL;
    const PoolSlot *slot = &pool->slots[handle.slot];
    return slot->generation == handle.generation ? slot->object : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are names being declared. */

/* Points `name` at each object in turn. The body may add and remove objects, but not `break`. */
#define POOL_EACH(Type, name, pool)                                               \
    for (size_t name##_slot = 0; name##_slot < (pool)->slot_count; name##_slot++) \
        for (Type *name = (pool)->slots[name##_slot].object; name; name = NULL)

/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool handle_equal(Handle a, Handle b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

#endif
