/* store.h - keeps a world in the data folder's database, through one writer thread.
 *
 * Call it on the game thread, between steps. Only opening and closing wait for the disk. Each
 * callback runs exactly once, from the event loop or store_close(), and never from within the call
 * that asked for it. */
#ifndef FRAY_STORE_STORE_H
#define FRAY_STORE_STORE_H

#include <uv.h>

#include "fray/base/buffer.h"
#include "fray/world/world.h"

typedef struct Store Store;

/* `error` is NULL on success, and otherwise is meant for the owner. */
typedef void StoreDone(void *context, const char *error);

/* Makes and locks the folder, and makes or migrates its database. NULL, with the reason in
 * `error`, if the folder is in use or the database is newer, damaged or not Fray's. */
Store *store_open(uv_loop_t *loop, const char *folder, Buffer *error);

/* Whether store_open() could use the folder's database, if it has one. It changes nothing, and a
 * server may be running there. */
bool store_check(const char *folder, Buffer *error);

/* Whether the path leads to a file of the database. Nothing else in the process may open one, since
 * closing it would drop SQLite's locks. Any thread may ask. */
bool store_has_open(const Store *store, const char *path);

/* Puts back the counters, corpses and floor items, and tracks the world's changes from then on.
 * Call it once, after combat_open() and before the rooms are given their own items. */
void store_attach(Store *store, World *world);

/* Writes all that is left, characters in the game included, and lets go of the folder. False if
 * that write failed. The world must still exist, and the loop must run once more afterwards. */
bool store_close(Store *store);

/* Call after each turn of the loop. Moves of items, gold and exp are written within a second, and
 * other changes within 30. A write that fails is logged once and tried again until it succeeds. */
void store_tick(Store *store);

/* Writes at once every move and account change so far, and all of `player` unless it is NULL.
 * `done`, unless it is NULL, hears when that is on disk or has failed. */
void store_save(Store *store, Living *player, StoreDone *done, void *context);

/* The same for every character in memory. */
void store_save_all(Store *store, StoreDone *done, void *context);

/* While the process is about to be replaced, writes reserve no fight or item numbers ahead, so that
 * the next process skips none. */
void store_wind_up(Store *store, bool winding_up);

/* Call these on either side of the world's adopting `next`. What loses its template is kept aside,
 * and what regains one comes back. */
void store_before_reload(Store *store, const Content *next);
void store_after_reload(Store *store);

/* Saves everything and copies the database to `path`, while play and saving go on. Only an empty
 * file or an earlier backup is replaced, and only by a whole copy. */
void store_backup(Store *store, const char *path, StoreDone *done, void *context);

/* Makes a backup the database of a folder that no server is using. The one that it replaces is
 * kept beside it. False, with the reason in `error`, if nothing was changed. */
bool store_restore_backup(const char *folder, const char *backup, Buffer *error);

typedef struct {
    int64_t queued; /* records that are changed and not yet on disk */
    int64_t commits, failures;
    int64_t last_commit_us;
    const char *error; /* NULL unless writes are failing now */
} StoreFigures;

StoreFigures store_figures(const Store *store);

#endif
