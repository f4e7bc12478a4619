/* state.h - the store's insides, and what its files ask of each other. */
#ifndef FRAY_STORE_STATE_H
#define FRAY_STORE_STATE_H

#include "batch.h"
#include "files.h"
#include "fray/store/worker.h"
#include "records.h"

/* Records that are not in the world: just read, or kept aside until their template is back. */
typedef struct {
    Arena arena;
    ItemRecord *items;
    PetRecord *pets;
    const char *class_id, *start_room; /* NULL unless the body has a stand-in */
} Aside;

/* A character in memory. */
typedef struct {
    Living *body;
    char *room;   /* where it is stored as being, while it is in none */
    Aside *aside; /* or NULL */
    bool is_new;
    bool lacks_extras; /* it is known to have no rows of pets, effects or notes */
} Resident;

typedef struct {
    StoreDone *done;
    void *context;
    uint64_t sweeps; /* its batch is the first once this many sweeps are captured */
} Waiter;

typedef struct {
    LivingId player;
    int64_t rank; /* the first letters of its name, as a number */
} BacklogEntry;

/* A batch on its way to disk. One that fails is tried again as it is, and no other passes it. */
typedef struct {
    Job job;
    Batch batch;
    uint64_t number;
    Waiter *waiters;
    bool running;
    char *error;
    int64_t duration_us;
} Commit;

struct Store {
    uv_loop_t *loop;
    World *world;
    char *path; /* of the database */
    int lock;
    Database database; /* the writer's alone, once it has started */
    Worker *writer;
    Worker *reader; /* for long reads, which must not hold up saves */

    NameMap residents;
    NameMap created;   /* new characters that have left: a slow login may not know of them */
    NameMap unwritten; /* name to the number of the last batch that its login must wait for */
    NameMap bans;
    Aside *floors; /* or NULL */
    CounterRecord reserved;
    bool winding_up;

    Batch pending; /* its number follows the commit's */
    Waiter *waiters;
    Commit commit;
    uv_timer_t timer;
    uint64_t timer_due;
    BacklogEntry *backlog; /* players with changes that can wait for the next sweep */
    uint64_t backlog_due;
    BacklogEntry *sweep; /* those that the present one has yet to capture, the next last */
    uint64_t sweeps_begun;

    int64_t commits, failures, last_commit_us;
    char *error; /* while writes are failing */
};

/* saving.c */

void saving_start(Store *store);

/* Writes all that is left and stops. False if that failed. */
bool saving_finish(Store *store);

/* Has what was added to `pending` written soon. Unless `name` is NULL, its login waits for that. */
void saving_note_pending(Store *store, const char *name);

/* counters.c */

/* Reads the counters and reserves the first blocks, before the writer starts. */
void counters_open(Store *store);
void counters_attach(Store *store);
bool counters_are_due(const Store *store);

/* Adds new blocks to `pending`; or else, while winding up, gives back what is unused. */
void counters_reserve(Store *store);

/* characters.c */

Resident *resident_add(Store *store, Living *player, const char *room);

/* It has the form of a NameMap's visitor, with the store as its context. */
void resident_remove(void *context, const char *name, void *value);

/* capture.c: these add to `pending`. */

/* Every item that has changed, and every character whose gold, exp or pets have. */
void capture_moves(Store *store);
void capture_character(Store *store, Living *player);

ItemRecord item_record(World *world, const Item *item);
PetRecord pet_record(World *world, Living *pet);

/* aside.c: where these are given a pointer to NULL, they make an Aside. */

Aside *aside_of(Aside **aside);
void aside_add_item(Aside **aside, ItemRecord record);
void aside_add_pet(Aside **aside, PetRecord record);
void aside_free(Aside *aside);

/* revive.c */

void revive_body(World *world, Living *living, const BodyRecord *body);

/* Puts whatever it can of `*aside` into the world, and leaves the rest there. `player` is its
 * owner, or NULL for what lies in rooms. */
void revive_aside(Store *store, Aside **aside, Living *player);

/* revive_items.c */

void revive_items(Store *store, const ItemRecord *records, Living *player, Aside **left);

/* The character itself if the serial is 0 or none of its pets'. */
Living *pet_or_owner(const World *world, Living *owner, int64_t serial);

/* reading.c */

/* Lives inside a larger struct, and is freed with it. */
typedef struct Reading {
    Job job;
    Store *store;
    bool needs_save;                                           /* fails if saving does */
    void (*read)(struct Reading *reading, Database *database); /* on the reader's thread */
    void (*report)(struct Reading *reading);
    Arena arena;
    char *error;
} Reading;

/* A StoreDone that starts the Reading that is its context. */
void reading_start(void *context, const char *error);

/* bans.c */

void bans_open(Store *store);
void bans_close(Store *store);

#endif
