/* Characters in memory, and changes to accounts. */
#include <stdlib.h>
#include <time.h>

#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"
#include "state.h"

const char *const ACCOUNT_ROLE_NAMES[] = {"player", "builder", "admin", NULL};

Resident *resident_add(Store *store, Living *player, const char *room)
{
    Resident *resident = memory_zeroed(sizeof *resident);
    *resident = (Resident){.body = player, .room = string_copy(room)};
    name_map_put(&store->residents, player->name, resident);
    return resident;
}

void resident_remove(void *context, const char *name, void *value)
{
    Store *store = context;
    Resident *resident = value;
    if (resident->is_new)
        name_map_put(&store->created, name, store);
    name_map_remove(&store->residents, name);
    aside_free(resident->aside);
    free(resident->room);
    free(resident);
}

Living *store_create_character(Store *store, const char *name, const char *password_hash,
                               const ClassDef *class_def, Room *start_room)
{
    if (name_map_get(&store->residents, name) || name_map_get(&store->created, name))
        return NULL;
    Living *player = player_create(store->world, name, class_def, start_room);
    resident_add(store, player, start_room->def->id)->is_new = true;
    player_roll(store->world, player);
    living_touch_urgently(store->world, player);
    batch_put(&store->pending, &ACCOUNTS,
              &(Account){.name = name, .password_hash = password_hash, .created_at = time(NULL)});
    saving_note_pending(store, name);
    return player;
}

void store_enter(Store *store, Living *player, Room *room, const char *wording)
{
    World *world = store->world;
    combat_enter(world, player, room, wording);
    for (ptrdiff_t i = 0; i < arrlen(player->pets); i++) {
        Living *pet = living_find(world, player->pets[i]);
        if (!pet->room && player->room)
            combat_enter(world, pet, player->room, NULL);
    }
}

void store_retire(Store *store, Living *player)
{
    World *world = store->world;
    if (player->room || player->player->changed)
        living_touch_urgently(world, player);
    if (world->changes.urgent) {
        capture_moves(store);
        saving_note_pending(store, player->name);
    }
    resident_remove(store, player->name, name_map_get(&store->residents, player->name));
    combat_retire(world, player);
}

void store_relocate(Store *store, Living *player, const Room *room)
{
    Resident *resident = name_map_get(&store->residents, player->name);
    free(resident->room);
    resident->room = string_copy(room->def->id);
    living_touch(store->world, player);
}

static void update_account(Store *store, const Table *part, const Account *account)
{
    batch_update(&store->pending, part, account);
    saving_note_pending(store, account->name);
}

void store_set_password(Store *store, const char *name, const char *password_hash)
{
    update_account(store, &ACCOUNT_PASSWORDS,
                   &(Account){.name = name, .password_hash = password_hash});
}

void store_set_role(Store *store, const char *name, AccountRole role)
{
    update_account(store, &ACCOUNT_ROLES, &(Account){.name = name, .role = role});
}

void store_set_mute(Store *store, const char *name, int64_t until)
{
    update_account(store, &ACCOUNT_MUTES, &(Account){.name = name, .muted_until = until});
}
