/* characters.h - accounts, and characters' way into and out of memory. Names are as
 * player_name_normalise() writes them. Times are Unix seconds. */
#ifndef FRAY_STORE_CHARACTERS_H
#define FRAY_STORE_CHARACTERS_H

#include "fray/store/store.h"

typedef enum { ROLE_PLAYER, ROLE_BUILDER, ROLE_ADMIN, ROLE_COUNT } AccountRole;
extern const char *const ACCOUNT_ROLE_NAMES[];

typedef struct {
    const char *name, *password_hash;
    AccountRole role;
    int64_t muted_until; /* 0 if not muted; TIME_NEVER if for good */
    int64_t created_at;
} Account;

/* `account` is NULL on error, or if there is no such character. It is up to date and lasts only
 * for this call, so a login loads once for the password and again for the body. */
typedef void AccountLoaded(void *context, const Account *account, const char *error);

/* Waits for that character's pending writes, and fails if they do. */
void store_load(Store *store, const char *name, AccountLoaded *loaded, void *context);

/* Only within an AccountLoaded call. Gives the body that is already in memory, leaving *room NULL;
 * or else makes it, with its items and pets, all in no room, and sets *room to where it was. Follow
 * that with store_enter() or, having read or changed an offline character, store_retire(). */
Living *store_embody(Store *store, const Account *account, Room **room);

/* Puts a body that is in no room, and its pets, into the game. `wording` is for onlookers. */
void store_enter(Store *store, Living *player, Room *room, const char *wording);

/* Rolls a new character, in no room, under a name that store_load() did not find. NULL if someone
 * has taken the name since. store_save() tells when it is on disk. */
Living *store_create_character(Store *store, const char *name, const char *password_hash,
                               const ClassDef *class_def, Room *start_room);

/* The only way for a character to leave memory: keeps its last state until that is written, and
 * calls combat_retire(). */
void store_retire(Store *store, Living *player);

/* Has a character that is in no room come back in this one. */
void store_relocate(Store *store, Living *player, const Room *room);

/* These do nothing to an unknown name. store_save() tells when they are on disk. */
void store_set_password(Store *store, const char *name, const char *password_hash);
void store_set_role(Store *store, const char *name, AccountRole role);
void store_set_mute(Store *store, const char *name, int64_t until);

#endif
