/* Opening and closing. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "schema.h"
#include "state.h"

#define UNUSABLE "cannot use the database %s: %s"

static void open_database(Store *store)
{
    Database *database = &store->database;
    /* SQLite would make it readable by everyone. */
    int file = open(store->path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) {
        database_fail(database, string_copy(strerror(errno)));
        return;
    }
    close(file);
    database_open(database, store->path, SQLITE_OPEN_READWRITE);
    schema_upgrade(database, &SCHEMA);
    database_execute(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                               "PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -512");
    counters_open(store);
    bans_open(store);
    Aside *floors = aside_of(&store->floors);
    floors->items = table_read(database, &ITEMS, "WHERE character IS NULL", NULL, &floors->arena);
}

static void release(Store *store)
{
    database_close(&store->database);
    close(store->lock);
    bans_close(store);
    aside_free(store->floors);
    name_map_each(&store->residents, resident_remove, store);
    name_map_clear(&store->created);
    name_map_clear(&store->unwritten);
    free(store->path);
}

Store *store_open(uv_loop_t *loop, const char *folder, Buffer *error)
{
    int lock = folder_lock(folder, error);
    if (lock < 0)
        return NULL;
    /* Past a limit on file size, a write should fail as on a full disk, not end the process. */
    signal(SIGXFSZ, SIG_IGN);

    Store *store = memory_zeroed(sizeof *store);
    *store =
        (Store){.loop = loop, .lock = lock, .path = string_format("%s/" DATABASE_FILE, folder)};
    open_database(store);
    if (store->database.error) {
        buffer_format(error, UNUSABLE, store->path, store->database.error);
        release(store);
        free(store);
        return NULL;
    }
    store->writer = worker_start(loop);
    store->reader = worker_start(loop);
    saving_start(store);
    return store;
}

bool store_check(const char *folder, Buffer *error)
{
    char *path = string_format("%s/" DATABASE_FILE, folder);
    Database database = {0};
    if (access(path, F_OK) == 0) {
        database_open(&database, path, SQLITE_OPEN_READONLY);
        schema_inspect(&database, &SCHEMA);
    } else if (errno != ENOENT) {
        database_fail(&database, string_copy(strerror(errno)));
    }
    bool usable = !database.error;
    if (!usable)
        buffer_format(error, UNUSABLE, path, database.error);
    database_close(&database);
    free(path);
    return usable;
}

bool store_has_open(const Store *store, const char *path)
{
    return is_part_of_database(path, store->path);
}

void store_attach(Store *store, World *world)
{
    store->world = world;
    counters_attach(store);
    world->changes.tracked = true;
    revive_aside(store, &store->floors, NULL);
}

static void on_closed(uv_handle_t *timer)
{
    free(timer->data);
}

bool store_close(Store *store)
{
    bool saved = !store->world || saving_finish(store);
    worker_stop(store->reader);
    worker_stop(store->writer);
    release(store);
    uv_close((uv_handle_t *)&store->timer, on_closed);
    return saved;
}
