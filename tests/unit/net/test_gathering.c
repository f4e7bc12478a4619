#include "net/gathering.h"
#include "unit.h"

enum { US = 1000, SECOND = 1000 * 1000 * US, CROWD = 10000, WORK = 50 * US };

typedef struct {
    Gathering gathering;
    uint64_t now, longest_pause;
    int looks;
} Loop;

/* A second in which reads come evenly, and each look that finds any is followed by some work. */
static void run(Loop *loop, uint64_t reads_a_second, int32_t sockets, bool has_work)
{
    uint64_t gap = SECOND / reads_a_second;
    uint64_t end = loop->now + SECOND;
    loop->looks = 0;
    loop->longest_pause = 0;
    for (uint64_t next_read = loop->now; loop->now < end; loop->looks++) {
        loop->now = loop->now > next_read ? loop->now : next_read;
        for (; next_read <= loop->now; next_read += gap)
            loop->gathering.reads++;
        loop->now += WORK;
        uint64_t pause = gathering_pause(&loop->gathering, loop->now, sockets, has_work);
        loop->now += pause;
        loop->longest_pause = pause > loop->longest_pause ? pause : loop->longest_pause;
    }
}

static void a_busy_crowd_is_served_in_batches_until_it_calms_down(void **state)
{
    Loop loop = {0};
    run(&loop, 10000, CROWD, false);
    run(&loop, 10000, CROWD, false);
    assert_in_range(loop.looks, SECOND / GATHER_NS, SECOND / GATHER_NS + 2);
    assert_int_equal(loop.longest_pause, GATHER_NS - WORK);

    run(&loop, 4000, CROWD, false);
    run(&loop, 4000, CROWD, false);
    assert_int_equal(loop.longest_pause, 0);
}

static void a_few_fast_clients_are_never_kept_waiting(void **state)
{
    Loop loop = {0};
    run(&loop, 10000, 200, false);
    assert_int_equal(loop.longest_pause, 0);
}

static void there_is_no_pause_while_work_remains(void **state)
{
    Loop loop = {0};
    run(&loop, 10000, CROWD, true);
    assert_int_equal(loop.longest_pause, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_crowd_is_served_in_batches_until_it_calms_down),
        cmocka_unit_test(a_few_fast_clients_are_never_kept_waiting),
        cmocka_unit_test(there_is_no_pause_while_work_remains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
