#include "net/spares.h"
#include "unit.h"

static void a_buffer_comes_back_empty(void **state)
{
    Spares spares = {0};
    Buffer first = spares_take(&spares);
    const char *memory = first.data;
    buffer_add_text(&first, "for Ann alone");
    spares_give(&spares, &first);
    assert_null(first.data);

    Buffer second = spares_take(&spares);
    assert_ptr_equal(second.data, memory);
    assert_string_equal(buffer_text(&second), "");
    buffer_free(&second);
}

static void neither_a_long_reply_nor_a_broadcast_is_held_for_ever(void **state)
{
    Spares spares = {0};
    Buffer grown = spares_take(&spares);
    buffer_reserve(&grown, 2000);
    spares_give(&spares, &grown);
    assert_int_equal(spares.count, 0);

    Buffer crowd[2 * MOST_SPARES];
    for (int i = 0; i < 2 * MOST_SPARES; i++)
        crowd[i] = spares_take(&spares);
    assert_in_range(crowd[0].capacity, 1, 256);
    for (int i = 0; i < 2 * MOST_SPARES; i++)
        spares_give(&spares, &crowd[i]);
    assert_int_equal(spares.count, MOST_SPARES);
    spares_free(&spares);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_comes_back_empty),
        cmocka_unit_test(neither_a_long_reply_nor_a_broadcast_is_held_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
