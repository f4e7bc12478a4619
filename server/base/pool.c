#include "fray/base/pool.h"

#include <stdlib.h>

Handle pool_add(Pool *pool, void *object)
{
    if (!arrlen(pool->free_slots)) {
        arrput(pool->free_slots, pool->slot_count++);
        arrput(pool->slots, (PoolSlot){.generation = 1});
    }
    uint32_t slot = arrpop(pool->free_slots);
    pool->slots[slot].object = object;
    return (Handle){slot, pool->slots[slot].generation};
}

void pool_remove(Pool *pool, Handle handle)
{
    if (!pool_find(pool, handle))
        return;
    PoolSlot *slot = &pool->slots[handle.slot];
    slot->object = NULL;
    /* A slot that has used up its generations is retired. */
    if (++slot->generation)
        arrput(pool->free_slots, handle.slot);
}

void pool_free(Pool *pool)
{
    arrfree(pool->slots);
    arrfree(pool->free_slots);
    pool->slot_count = 0;
}
