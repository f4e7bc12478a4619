/* visit.c - reaches a character whether or not it is in the game. */
#include <stdlib.h>

#include "state.h"

typedef struct {
    Realm *realm;
    CharacterVisitor *visit;
    void *context;
} Visit;

static void on_account(void *context, const Account *account, const char *error)
{
    Visit visit = *(Visit *)context;
    free(context);
    Realm *realm = visit.realm;
    if (!account || !realm->store) {
        visit.visit(visit.context, NULL, NULL, NULL,
                    realm->store ? error : "the server is stopping");
        return;
    }
    realm_advance(realm);
    Room *offline_room = NULL;
    Living *character = store_embody(realm->store, account, &offline_room);
    Room *room = character->room ? character->room : character->player->start_room;
    visit.visit(visit.context, character, offline_room ? offline_room : room, account, NULL);
    if (offline_room)
        store_retire(realm->store, character);
    realm_settle(realm);
}

void realm_visit_character(Realm *realm, const char *name, CharacterVisitor *visit, void *context)
{
    Visit *request = memory_zeroed(sizeof *request);
    *request = (Visit){realm, visit, context};
    store_load(realm->store, name, on_account, request);
}
