#include <stdlib.h>

#include "fray/base/memory.h"
#include "state.h"

Aside *aside_of(Aside **aside)
{
    if (!*aside)
        *aside = memory_zeroed(sizeof **aside);
    return *aside;
}

void aside_add_item(Aside **aside, ItemRecord record)
{
    table_copy_text(&ITEMS, &record, &aside_of(aside)->arena);
    arrput((*aside)->items, record);
}

void aside_add_pet(Aside **aside, PetRecord record)
{
    table_copy_text(&PETS, &record, &aside_of(aside)->arena);
    arrput((*aside)->pets, record);
}

void aside_free(Aside *aside)
{
    if (!aside)
        return;
    arena_free(&aside->arena);
    arrfree(aside->items);
    arrfree(aside->pets);
    free(aside);
}
