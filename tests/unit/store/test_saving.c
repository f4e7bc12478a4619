/* The store, on a real folder and its real threads. */
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "fray/combat/effects.h"
#include "store/state.h"
#include "support/folder.h"
#include "support/game.h"

enum { MOST_SYNCS = 64, CROWD = 2000 };

/* What the test's own thread has synced. */
static _Thread_local ino_t synced[MOST_SYNCS];
static _Thread_local size_t sync_count;

int fsync(int fd)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && sync_count < MOST_SYNCS)
        synced[sync_count++] = status.st_ino;
    return (int)syscall(SYS_fsync, fd);
}

static bool was_synced(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    for (size_t i = 0; i < sync_count; i++)
        if (synced[i] == status.st_ino)
            return true;
    return false;
}

typedef struct {
    void *game_state;
    Game *game;
    uv_loop_t loop;
    char root[sizeof "/tmp/fray-XXXXXX"];
    char *folder;
    Store *store;
    Database reader;
    int waiting;
} Vault;

static int open_vault(void **state)
{
    Vault *vault = *state = memory_zeroed(sizeof *vault);
    *vault = (Vault){.root = "/tmp/fray-XXXXXX"};
    vault->game = game_begin(&vault->game_state, "room 'yard' { start = true }");
    assert_non_null(mkdtemp(vault->root));
    vault->folder = string_format("%s/data", vault->root);
    uv_loop_init(&vault->loop);
    sync_count = 0;
    vault->store = store_open(&vault->loop, vault->folder, &(Buffer){0});
    store_attach(vault->store, vault->game->world);
    database_open(&vault->reader, vault->store->path, SQLITE_OPEN_READONLY);
    return 0;
}

static int close_vault(void **state)
{
    Vault *vault = *state;
    database_close(&vault->reader);
    store_close(vault->store);
    uv_run(&vault->loop, UV_RUN_DEFAULT);
    uv_loop_close(&vault->loop);
    game_end(&vault->game_state);
    remove_folder(vault->root);
    free(vault->folder);
    free(vault);
    return 0;
}

static void on_saved(void *vault, const char *error)
{
    assert_null(error);
    ((Vault *)vault)->waiting--;
}

static void save_all(Vault *vault)
{
    vault->waiting++;
    store_save_all(vault->store, on_saved, vault);
    while (vault->waiting)
        uv_run(&vault->loop, UV_RUN_ONCE);
}

/* In no order of name. */
static Living *create(Vault *vault, int number)
{
    char name[] = {(char)('A' + number % 26), (char)('a' + number / 26 % 26),
                   (char)('a' + number / 676), '\0'};
    return store_create_character(vault->store, name, "hash", vault->game->content->classes.all[0],
                                  room_called(vault->game, "yard"));
}

static void create_crowd(Vault *vault, Living **crowd)
{
    for (int i = 0; i < CROWD; i++)
        crowd[i] = create(vault, i);
    save_all(vault);
}

static void set_wimpy(const Vault *vault, Living **crowd, int32_t wimpy)
{
    for (int i = 0; i < CROWD; i++) {
        crowd[i]->tactics.wimpy = wimpy;
        living_touch(vault->game->world, crowd[i]);
    }
}

static int64_t count_wimpy(Vault *vault, int32_t wimpy)
{
    char *sql = string_format("SELECT count(*) FROM characters WHERE wimpy = %d", wimpy);
    int64_t count = database_integer(&vault->reader, sql);
    free(sql);
    return count;
}

static void a_sweep_that_falls_due_writes_each_page_about_once(void **state)
{
    Vault *vault = *state;
    Living *crowd[CROWD];
    create_crowd(vault, crowd);
    int pages = 0;
    int unused = 0;
    sqlite3 *writer = vault->store->database.handle;
    sqlite3_db_status(writer, SQLITE_DBSTATUS_CACHE_WRITE, &pages, &unused, true);

    set_wimpy(vault, crowd, 3);
    store_tick(vault->store);
    vault->store->backlog_due = 0;
    store_tick(vault->store);
    while (store_figures(vault->store).queued || vault->store->backlog || vault->store->sweep ||
           vault->store->commit.running)
        uv_run(&vault->loop, UV_RUN_ONCE);

    assert_int_equal(count_wimpy(vault, 3), CROWD);
    sqlite3_db_status(writer, SQLITE_DBSTATUS_CACHE_WRITE, &pages, &unused, true);
    assert_in_range(pages, 1, 2 * database_integer(&vault->reader, "PRAGMA page_count"));
}

static void saving_all_during_a_sweep_waits_for_those_it_has_passed(void **state)
{
    Vault *vault = *state;
    Living *crowd[CROWD];
    create_crowd(vault, crowd);
    set_wimpy(vault, crowd, 3);
    store_save_all(vault->store, NULL, NULL);
    while (!vault->store->sweep)
        uv_run(&vault->loop, UV_RUN_NOWAIT);
    set_wimpy(vault, crowd, 4);
    save_all(vault);
    assert_int_equal(count_wimpy(vault, 4), CROWD);
}

static void an_effect_that_ends_leaves_no_row(void **state)
{
    Vault *vault = *state;
    World *world = vault->game->world;
    Living *player = create(vault, 0);
    const EffectDef *effect = definition_in(&world->content->effects, "bleeding");
    for (int i = 0; i < 4; i++) {
        if (i % 2)
            effect_restore(world, player, (Effect){.def = effect, .rounds = 5});
        else
            ARRAY_CLEAR(player->combat.effects);
        living_touch(world, player);
        save_all(vault);
        assert_int_equal(database_integer(&vault->reader, "SELECT count(*) FROM effects"), i % 2);
    }
}

static void no_statement_keeps_the_text_of_a_batch_that_is_freed(void **state)
{
    Vault *vault = *state;
    create(vault, 0);
    save_all(vault);
    sqlite3 *writer = vault->store->database.handle;
    int inserts = 0;
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(writer, each));) {
        char *sql = sqlite3_expanded_sql(each);
        if (strstr(sql, "INTO accounts")) {
            assert_non_null(strstr(sql, "(NULL, NULL, "));
            inserts++;
        }
        sqlite3_free(sql);
    }
    assert_int_equal(inserts, 1);
}

static void new_names_are_synced_in_their_folders(void **state)
{
    Vault *vault = *state;
    assert_true(was_synced(vault->root));

    char *other = string_format("%s/other", vault->root);
    char *restored = string_format("%s/" DATABASE_FILE, other);
    sync_count = 0;
    assert_true(store_restore_backup(other, vault->store->path, &(Buffer){0}));
    assert_true(was_synced(restored) && was_synced(other));
    free(restored);
    free(other);
}

#define VAULT_TEST(test) cmocka_unit_test_setup_teardown(test, open_vault, close_vault)

int main(void)
{
    const struct CMUnitTest tests[] = {
        VAULT_TEST(a_sweep_that_falls_due_writes_each_page_about_once),
        VAULT_TEST(saving_all_during_a_sweep_waits_for_those_it_has_passed),
        VAULT_TEST(an_effect_that_ends_leaves_no_row),
        VAULT_TEST(no_statement_keeps_the_text_of_a_batch_that_is_freed),
        VAULT_TEST(new_names_are_synced_in_their_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
