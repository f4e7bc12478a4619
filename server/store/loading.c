/* Reading a character, and giving it a body. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/combat/effects.h"
#include "fray/log/log.h"
#include "state.h"

typedef struct {
    Job job;
    Store *store;
    char *name;
    AccountLoaded *loaded;
    void *context;

    Account account; /* its name is NULL if there is none */
    CharacterRecord character;
    EffectRecord *effects;
    NoteRecord *notes;
    Aside *belongings;
    Arena arena;
    char *error;
} Load;

static void *read_rows(Load *load, const Table *table, const char *clause)
{
    return table_read(&load->store->database, table, clause, load->name, &load->arena);
}

static void run_load(Job *job)
{
    Load *load = CONTAINER_OF(job, Load, job);
    Database *database = &load->store->database;
    Account *accounts = read_rows(load, &ACCOUNTS, "WHERE name = ?");
    CharacterRecord *characters = read_rows(load, &CHARACTERS, "WHERE name = ?");
    if (accounts && characters) {
        load->account = accounts[0];
        load->character = characters[0];
        load->effects = read_rows(load, &EFFECTS, "WHERE character = ?");
        load->notes = read_rows(load, &NOTES, "WHERE character = ?");
        Aside *belongings = aside_of(&load->belongings);
        belongings->items = read_rows(load, &ITEMS, "WHERE character = ?");
        belongings->pets = read_rows(load, &PETS, "WHERE character = ? ORDER BY serial");
        belongings->class_id = characters->class_id;
        belongings->start_room = characters->start_room;
    } else if (accounts || characters) {
        database_fail(database, string_copy("the database holds only half of this character"));
    }
    arrfree(accounts);
    arrfree(characters);
    load->error = database_take_error(database);
}

static void forget_rows(Load *load)
{
    load->account = (Account){0};
    arrfree(load->effects);
    arrfree(load->notes);
    aside_free(load->belongings);
    load->belongings = NULL;
    arena_free(&load->arena);
    free(load->error);
    load->error = NULL;
}

static void answer(Load *load, const char *error)
{
    load->loaded(load->context, load->account.name && !error ? &load->account : NULL, error);
    forget_rows(load);
    free(load->name);
    free(load);
}

static void read_again(void *context, const char *error)
{
    Load *load = context;
    if (error)
        answer(load, error);
    else
        worker_post(load->store->writer, &load->job);
}

/* Jobs finish in order, so the rows are up to date unless a write of them has yet to finish. */
static void finish_load(Job *job)
{
    Load *load = CONTAINER_OF(job, Load, job);
    if (name_map_get(&load->store->unwritten, load->name)) {
        forget_rows(load);
        store_save(load->store, NULL, read_again, load);
        return;
    }
    if (load->error)
        log_error("Cannot read %s from %s: %s", load->name, load->store->path, load->error);
    answer(load, load->error);
}

void store_load(Store *store, const char *name, AccountLoaded *loaded, void *context)
{
    Load *load = memory_zeroed(sizeof *load);
    *load = (Load){.job = {.run = run_load, .finish = finish_load},
                   .store = store,
                   .name = string_copy(name),
                   .loaded = loaded,
                   .context = context};
    worker_post(store->writer, &load->job);
}

static void revive_effects(World *world, Living *player, const EffectRecord *records)
{
    ARRAY_EACH(record, records) {
        const EffectDef *def = catalogue_find(&world->content->effects, record->effect);
        Living *target = pet_or_owner(world, player, record->pet);
        if (def && target->pet_serial == record->pet)
            effect_restore(world, target, (Effect){.def = def, .rounds = record->rounds});
    }
}

Living *store_embody(Store *store, const Account *account, Room **room)
{
    *room = NULL;
    Resident *resident = name_map_get(&store->residents, account->name);
    if (resident)
        return resident->body;

    World *world = store->world;
    Load *load = CONTAINER_OF(account, Load, account);
    const CharacterRecord *record = &load->character;
    /* The first class and start room stand in for any that are missing. */
    Living *player =
        player_create(world, account->name, world->content->classes.all[0], room_of_refuge(world));
    resident = resident_add(store, player, record->room);
    revive_body(world, player, &record->body);
    player->player->exp = record->exp;
    player->player->lifetime = record->lifetime;
    ARRAY_EACH(note, load->notes)
        arrput(player->player->notes, ((Note){string_copy(note->key), string_copy(note->value)}));

    resident->aside = load->belongings;
    load->belongings = NULL;
    revive_aside(store, &resident->aside, player);
    revive_effects(world, player, load->effects);

    *room = room_find(world, record->room);
    if (!*room)
        *room = player->player->start_room;
    return player;
}
