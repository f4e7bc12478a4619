/* The way from one format to the next, tried on a made-up schema. tests/e2e/formats holds a real
 * database of each of Fray's own formats. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "store/schema.h"
#include "unit.h"

static const char *const STEPS[] = {
    "CREATE TABLE purses (gold INTEGER); INSERT INTO purses VALUES (7)",
    "ALTER TABLE purses ADD COLUMN silver INTEGER; UPDATE purses SET silver = gold * 10",
    "UPDATE purses SET gold = 0; UPDATE no_such_table SET x = 1",
};

typedef struct {
    char path[sizeof "/tmp/fray-XXXXXX"];
    char *copy; /* where format 1 is kept */
    Database database;
} Fixture;

static int make_format_one(void **state)
{
    Fixture *fixture = *state = memory_zeroed(sizeof *fixture);
    *fixture = (Fixture){.path = "/tmp/fray-XXXXXX"};
    close(mkstemp(fixture->path));
    fixture->copy = string_format("%s.v1", fixture->path);
    database_open(&fixture->database, fixture->path, SQLITE_OPEN_READWRITE);
    schema_upgrade(&fixture->database, &(Schema){STEPS, 1});
    return fixture->database.error ? -1 : 0;
}

static int remove_files(void **state)
{
    Fixture *fixture = *state;
    database_close(&fixture->database);
    unlink(fixture->path);
    unlink(fixture->copy);
    free(fixture->copy);
    free(fixture);
    return 0;
}

static void an_old_database_is_copied_and_then_brought_forward(void **state)
{
    Fixture *fixture = *state;
    schema_upgrade(&fixture->database, &(Schema){STEPS, 2});
    assert_int_equal(database_integer(&fixture->database, "SELECT silver FROM purses"), 70);
    assert_int_equal(database_integer(&fixture->database, "PRAGMA user_version"), 2);

    Database copy = {0};
    database_open(&copy, fixture->copy, SQLITE_OPEN_READONLY);
    assert_int_equal(schema_inspect(&copy, &(Schema){STEPS, 1}), 1);
    assert_int_equal(database_integer(&copy, "SELECT gold FROM purses"), 7);
    database_close(&copy);
}

static void a_migration_that_fails_changes_nothing(void **state)
{
    Database *database = &((Fixture *)*state)->database;
    schema_upgrade(database, &(Schema){STEPS, 3});
    char *error = database_take_error(database);
    assert_non_null(strstr(error, "no_such_table"));
    free(error);
    assert_int_equal(database_integer(database, "SELECT gold FROM purses"), 7);
    assert_int_equal(database_integer(database, "PRAGMA user_version"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_old_database_is_copied_and_then_brought_forward,
                                        make_format_one, remove_files),
        cmocka_unit_test_setup_teardown(a_migration_that_fails_changes_nothing, make_format_one,
                                        remove_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
