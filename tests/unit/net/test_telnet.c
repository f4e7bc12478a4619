#include <malloc.h>
#include <stdlib.h>
#include <zlib.h>

#include "fray/base/dice.h"
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/net/network.h"
#include "net/telnet/telnet.h"
#include "unit.h"

#define BYTES(literal) ((Bytes){literal, sizeof(literal) - 1})

/* A telnet that has made its offers, and all that has been typed at it, as "line|line|". */
typedef struct {
    Telnet telnet;
    Buffer typed;
} Link;

static int open_link(void **state)
{
    Link *link = *state = memory_zeroed(sizeof *link);
    telnet_offer_options(&link->telnet);
    buffer_free(&link->telnet.output);
    return 0;
}

static int close_link(void **state)
{
    Link *link = *state;
    telnet_free(&link->telnet);
    buffer_free(&link->typed);
    free(link);
    return 0;
}

static void feed(Link *link, Bytes input)
{
    static const char *const MARKS[] = {"", "|", "<too long>", "<not UTF-8>", "<gmcp>"};
    while (input.length) {
        Buffer text = {0};
        Typed typed = telnet_decode(&link->telnet, &input, &text);
        buffer_format(&link->typed, "%s%s", buffer_text(&text), MARKS[typed]);
        buffer_free(&text);
    }
}

static void feed_repeated(Link *link, Bytes input, size_t times)
{
    while (times--)
        feed(link, input);
}

static void assert_typed(Link *link, const char *expected)
{
    assert_string_equal(buffer_text(&link->typed), expected);
    link->typed.length = 0;
}

static void assert_sent(Link *link, Bytes expected)
{
    Buffer sent = telnet_take_output(&link->telnet);
    assert_int_equal(sent.length, expected.length);
    assert_memory_equal(buffer_text(&sent), expected.data, expected.length);
    buffer_free(&sent);
}

static void every_kind_of_line_end_counts_once(void **state)
{
    feed(*state, BYTES("a\r\nb\r\0c\nd\re\r\n\r\n"));
    assert_typed(*state, "a|b|c|d|e||");
}

static void erasing_takes_whole_characters(void **state)
{
    feed(*state, BYTES("\x7f\x7f"
                       "zo\xc5\xbc\x7fx\bo\nab\xff\xf7\nlost\xff\xf8kept\n"));
    assert_typed(*state, "zoo|a|kept|");
}

static void controls_and_escapes_are_dropped(void **state)
{
    feed(*state, BYTES("a\x1b[Ab\x1b[1;31mc\x1bOPd\a\x04\te\x1b]0;title\af\xc2\x9b"
                       "g\x1b[\nh\n"));
    assert_typed(*state, "abcd efg|h|");
}

static void a_line_may_be_as_long_as_the_limit_and_no_longer(void **state)
{
    Link *link = *state;
    feed_repeated(link, BYTES("x"), MAX_LINE_BYTES);
    feed(link, BYTES("\n"));
    assert_int_equal(link->typed.length, MAX_LINE_BYTES + 1);
    link->typed.length = 0;
    feed_repeated(link, BYTES("x"), MAX_LINE_BYTES + 1);
    assert_typed(link, "<too long>");
    feed(link, BYTES("more\r\nnext\r\n"));
    assert_typed(link, "next|");
}

static void bad_utf8_costs_its_own_line(void **state)
{
    feed(*state, BYTES("\xe9\n\xff\xff\n\xc0\xaf\n\xed\xa0\x80\nfine\n"));
    assert_typed(*state, "<not UTF-8><not UTF-8><not UTF-8><not UTF-8>fine|");
}

static void every_timing_mark_is_answered(void **state)
{
    for (int i = 0; i < 500; i++) {
        feed(*state, BYTES("\xff\xf4\xff\xfd\x06"));
        assert_sent(*state, BYTES("\xff\xfc\x06"));
    }
}

static void a_client_that_repeats_everything_is_soon_left_in_silence(void **state)
{
    Link *link = *state;
    int exchanges = 0;
    telnet_offer_options(&link->telnet);
    for (; link->telnet.output.length && exchanges < 10; exchanges++) {
        Buffer sent = telnet_take_output(&link->telnet);
        feed(link, buffer_bytes(&sent));
        buffer_free(&sent);
    }
    assert_in_range(exchanges, 1, 3);
}

static void a_client_that_keeps_asking_stops_getting_answers(void **state)
{
    Link *link = *state;
    feed_repeated(link, BYTES("\xff\xfd\x03\xff\xfd\x19\xff\xfe\x19"), 1000);
    buffer_free(&link->telnet.output);
    feed(link, BYTES("\xff\xfd\x03\xff\xfd\x19\xff\xfe\x19"));
    assert_sent(link, BYTES(""));
}

static void an_option_can_be_turned_off_however_much_was_asked_before(void **state)
{
    Link *link = *state;
    feed(link, BYTES("\xff\xfd\xc9"));
    feed_repeated(link, BYTES("\xff\xfd\x03"), 1000);
    buffer_free(&link->telnet.output);
    feed(link, BYTES("\xff\xfe\xc9"));
    assert_sent(link, BYTES("\xff\xfc\xc9"));
    assert_false(link->telnet.client.gmcp);
}

static void hiding_input_waits_for_no_answer(void **state)
{
    Link *link = *state;
    for (int i = 0; i < 4; i++)
        telnet_hide_input(&link->telnet, i % 2 == 0);
    assert_sent(link, BYTES("\xff\xfb\x01\xff\xfc\x01\xff\xfb\x01\xff\xfc\x01"));
}

static void a_prompt_ends_with_eor_once_that_is_agreed(void **state)
{
    Link *link = *state;
    telnet_end_prompt(&link->telnet);
    feed(link, BYTES("\xff\xfd\x19"));
    telnet_end_prompt(&link->telnet);
    assert_sent(link, BYTES("\xff\xf9\xff\xef"));
}

static void a_width_of_255_arrives_doubled(void **state)
{
    Link *link = *state;
    feed(link, BYTES("\xff\xfb\x1f\xff\xfa\x1f\0\xff\xff\0\x18\xff\xf0"));
    assert_int_equal(link->telnet.client.width, 255);
}

static void the_type_is_asked_three_times_and_mtts_has_the_last_word(void **state)
{
    Link *link = *state;
    feed(link,
         BYTES("\xff\xfb\x18\xff\xfa\x18\0TinTin++\xff\xf0\xff\xfa\x18\0xterm-256color\xff\xf0"));
    assert_int_equal(link->telnet.client.colours, 256);
    feed(link, BYTES("\xff\xfa\x18\0MTTS 69\xff\xf0"));
    assert_string_equal(link->telnet.client.name, "TINTIN++");
    assert_int_equal(link->telnet.client.colours, 16);
    assert_true(link->telnet.client.screen_reader);
    assert_sent(link,
                BYTES("\xff\xfa\x18\x01\xff\xf0\xff\xfa\x18\x01\xff\xf0\xff\xfa\x18\x01\xff\xf0"));
}

static void a_named_client_on_a_dumb_terminal_has_no_colour(void **state)
{
    Link *link = *state;
    feed(link, BYTES("\xff\xfb\x18\xff\xfa\x18\0TinTin++\xff\xf0\xff\xfa\x18\0dumb\xff\xf0"));
    assert_int_equal(link->telnet.client.colours, 0);
}

static void erasing_a_line_ends_its_escape_and_its_excess(void **state)
{
    feed(*state, BYTES("\x1b]\xff\xf8look\n"));
    feed_repeated(*state, BYTES("x"), MAX_LINE_BYTES + 1);
    feed(*state, BYTES("\xff\xf4"
                       "flee\n"));
    assert_typed(*state, "look|<too long>flee|");
}

static void utf8_is_offered_by_charset(void **state)
{
    Link *link = *state;
    feed(link, BYTES("\xff\xfd\x2a"));
    assert_sent(link, BYTES("\xff\xfa\x2a\x01;UTF-8\xff\xf0"));
    feed(link, BYTES("\xff\xfa\x2a\x02UTF-8\xff\xf0\xff\xfa\x2a\x01;LATIN1\xff\xf0"));
    assert_sent(link, BYTES("\xff\xfa\x2a\x03\xff\xf0"));
}

static void subnegotiation_counts_only_when_agreed_and_within_the_limit(void **state)
{
    Link *link = *state;
    feed(link,
         BYTES("\xff\xfa\xc9One\xff\xf0\xff\xfa\x56\xff\xf0\xff\xfd\xc9\xff\xfa\xc9Two\xff\xf0"));
    feed(link, BYTES("lo\xff\xfa\xc9"));
    feed_repeated(link, BYTES("x\n"), MAX_SUBNEGOTIATION_BYTES);
    feed(link, BYTES("\xff\x01\xff\xf0ok\n"));
    assert_typed(link, "Two<gmcp>look|");
    assert_null(link->telnet.compressor);
}

static void compression_begins_after_its_marker_and_can_end(void **state)
{
    Link *link = *state;
    static const char PLAIN[] = "before\xff\xfa\x56\xff\xf0";
    buffer_add_text(&link->telnet.output, "before");
    feed(link, BYTES("\xff\xfd\x56"));
    buffer_add_text(&link->telnet.output, "within");
    telnet_end_compression(&link->telnet);
    buffer_add_text(&link->telnet.output, "after");

    Buffer sent = telnet_take_output(&link->telnet);
    char text[16] = {0};
    uLong text_size = sizeof text;
    uLong used = sent.length - strlen(PLAIN);
    assert_memory_equal(sent.data, PLAIN, strlen(PLAIN));
    assert_int_equal(
        uncompress2((Bytef *)text, &text_size, (Bytef *)sent.data + strlen(PLAIN), &used), Z_OK);
    assert_string_equal(text, "within");
    assert_string_equal(buffer_text(&sent) + strlen(PLAIN) + used, "after");
    buffer_free(&sent);
}

/* Some of these lengths fill the room that zlib is given to the last byte. */
static void text_of_any_length_comes_through_compression_whole(void **state)
{
    enum { LONGEST = 600, MARKER = 5 };
    char text[LONGEST];
    Dice dice = {1};
    for (size_t i = 0; i < LONGEST; i++)
        text[i] = (char)(' ' + dice_bits(&dice) % 95);
    for (size_t length = 1; length < LONGEST; length++) {
        void *opened = NULL;
        open_link(&opened);
        Link *link = opened;
        feed(link, BYTES("\xff\xfd\x56"));
        buffer_add(&link->telnet.output, text, length);
        telnet_end_compression(&link->telnet);

        Buffer sent = telnet_take_output(&link->telnet);
        char read[LONGEST];
        uLong size = sizeof read;
        uLong used = sent.length - MARKER;
        assert_int_equal(uncompress2((Bytef *)read, &size, (Bytef *)sent.data + MARKER, &used),
                         Z_OK);
        assert_int_equal(used, sent.length - MARKER);
        assert_int_equal(size, length);
        assert_memory_equal(read, text, length);
        buffer_free(&sent);
        close_link(&opened);
    }
}

static void a_stream_takes_at_most_24_kb(void **state)
{
    size_t before = mallinfo2().uordblks;
    feed(*state, BYTES("\xff\xfd\x56"));
    size_t taken = mallinfo2().uordblks - before;
    if (!taken)
        skip(); /* a sanitizer's allocator keeps no such figures */
    assert_in_range(taken, 8 * 1024, 24 * 1024);
}

static void how_input_is_split_into_reads_makes_no_difference(void **state)
{
    static const char ALPHABET[] =
        "ab \r\n\0\x7f\x1b[\xc3\xa9\xff\xff\xff\xfa\xf0\xfb\xfd\xc9\x18\x1f";
    for (uint64_t seed = 0; seed < 500; seed++) {
        Dice dice = {seed};
        char input[200];
        for (size_t i = 0; i < sizeof input; i++)
            input[i] = ALPHABET[dice_bits(&dice) % (sizeof ALPHABET - 1)];
        void *links[2];
        open_link(&links[0]);
        open_link(&links[1]);
        feed(links[0], (Bytes){input, sizeof input});
        for (size_t i = 0; i < sizeof input; i++)
            feed(links[1], (Bytes){input + i, 1});

        Link *whole = links[0];
        assert_true(text_is_utf8(buffer_text(&whole->typed), whole->typed.length));
        assert_typed(links[1], buffer_text(&whole->typed));
        assert_sent(links[1],
                    (Bytes){buffer_text(&whole->telnet.output), whole->telnet.output.length});
        close_link(&links[0]);
        close_link(&links[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_kind_of_line_end_counts_once, open_link, close_link),
        cmocka_unit_test_setup_teardown(erasing_takes_whole_characters, open_link, close_link),
        cmocka_unit_test_setup_teardown(controls_and_escapes_are_dropped, open_link, close_link),
        cmocka_unit_test_setup_teardown(a_line_may_be_as_long_as_the_limit_and_no_longer, open_link,
                                        close_link),
        cmocka_unit_test_setup_teardown(bad_utf8_costs_its_own_line, open_link, close_link),
        cmocka_unit_test_setup_teardown(every_timing_mark_is_answered, open_link, close_link),
        cmocka_unit_test_setup_teardown(a_client_that_repeats_everything_is_soon_left_in_silence,
                                        open_link, close_link),
        cmocka_unit_test_setup_teardown(a_client_that_keeps_asking_stops_getting_answers, open_link,
                                        close_link),
        cmocka_unit_test_setup_teardown(an_option_can_be_turned_off_however_much_was_asked_before,
                                        open_link, close_link),
        cmocka_unit_test_setup_teardown(hiding_input_waits_for_no_answer, open_link, close_link),
        cmocka_unit_test_setup_teardown(a_prompt_ends_with_eor_once_that_is_agreed, open_link,
                                        close_link),
        cmocka_unit_test_setup_teardown(a_width_of_255_arrives_doubled, open_link, close_link),
        cmocka_unit_test_setup_teardown(the_type_is_asked_three_times_and_mtts_has_the_last_word,
                                        open_link, close_link),
        cmocka_unit_test_setup_teardown(a_named_client_on_a_dumb_terminal_has_no_colour, open_link,
                                        close_link),
        cmocka_unit_test_setup_teardown(erasing_a_line_ends_its_escape_and_its_excess, open_link,
                                        close_link),
        cmocka_unit_test(text_of_any_length_comes_through_compression_whole),
        cmocka_unit_test_setup_teardown(utf8_is_offered_by_charset, open_link, close_link),
        cmocka_unit_test_setup_teardown(subnegotiation_counts_only_when_agreed_and_within_the_limit,
                                        open_link, close_link),
        cmocka_unit_test_setup_teardown(compression_begins_after_its_marker_and_can_end, open_link,
                                        close_link),
        cmocka_unit_test_setup_teardown(a_stream_takes_at_most_24_kb, open_link, close_link),
        cmocka_unit_test_setup_teardown(how_input_is_split_into_reads_makes_no_difference,
                                        open_link, close_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
