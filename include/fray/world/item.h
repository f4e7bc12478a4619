/* item.h - things. An item has one serial and, until it is removed, at most one place. */
#ifndef FRAY_WORLD_ITEM_H
#define FRAY_WORLD_ITEM_H

#include "fray/base/timers.h"
#include "fray/world/definitions.h"

/* Who may loot a monster's corpse for now. */
typedef struct {
    LivingId owner;
    uint32_t epoch; /* the claim lapses when the owner's `claim_epoch` moves on */
    Time until;
} Claim;

/* What only a corpse needs. */
typedef struct {
    Item *corpse;
    Claim claim;
    Timer decay;
} Remains;

struct Item {
    ItemId id;
    int64_t serial; /* its id in the database and for the server's owner */
    const ItemDef *def;
    const char *name;
    char *label; /* or NULL; follows the template's name: whose corpse it is */

    /* At most one of these three is set. */
    Room *room;
    Living *holder;
    Item *container;
    Slot slot;       /* where its holder wears it */
    int64_t arrival; /* grows with each move, so a list can be put back in order */
    Item *prev, *next;

    Item *contents;   /* a list, newest first */
    int32_t gold;     /* in a container, a corpse or a heap of coins */
    DoorState lid;    /* open if it has none */
    char *owner;      /* or NULL; the name of the only player who may open this corpse */
    Remains *remains; /* NULL unless it is a corpse */

    bool lasting; /* a player has had it, so it is stored wherever it goes */
    bool changed;
    bool removed;
};

/* A new item that is nowhere yet. */
Item *item_create(World *world, const ItemDef *def);

/* The same, with what the placement puts inside it. */
Item *item_create_placed(World *world, const ItemPlacement *placement);

/* NULL if stale. */
Item *item_find(const World *world, ItemId id);

/* These move the item from wherever it is, and check no rule. */
void item_put_in_room(World *world, Item *item, Room *room);
void item_give(World *world, Item *item, Living *holder);
void item_put_inside(World *world, Item *item, Item *container);

/* The item has a holder. Whatever was in the slot is carried instead. SLOT_NONE takes it off. */
void item_equip(World *world, Item *item, Slot slot);

void item_set_label(World *world, Item *item, const char *label);
void item_set_gold(World *world, Item *item, int32_t gold);

/* Has a lasting item saved soon. Call it after changing a stored field directly. */
void item_touch(World *world, Item *item);

/* Has the item and its contents stored from now on. */
void item_make_lasting(World *world, Item *item);

/* Ends the item and its contents for good. */
void item_destroy(World *world, Item *item);

/* Takes the item and its contents out of memory, and leaves them as they are in the store. */
void item_unload(World *world, Item *item);

/* Destroys an item that nobody wants. Whatever is lasting, it or its contents, falls to `floor`. */
void item_discard(World *world, Item *item, Room *floor);

/* The item itself if it is in no container. */
const Item *item_outermost(const Item *item);

/* Where it is, carried or not. NULL if that is nowhere. */
Room *item_room(const Item *item);

/* With its contents. */
int32_t item_weight(const Item *item);
int32_t item_count(const Item *item);

/* `item` may be NULL. */
static inline bool item_is_two_handed(const Item *item)
{
    return item && item->def->weapon && item->def->weapon->two_handed;
}

bool item_answers_to(const Item *item, const char *typed);

#endif
