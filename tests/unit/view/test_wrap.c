#include "fray/base/dice.h"
#include "fray/base/memory.h"
#include "unit.h"
#include "view/colour.h"
#include "view/wrap.h"

static void assert_wraps(const char *text, Layout layout, const char *expected)
{
    Buffer out = {0};
    wrap_text(&out, text, strlen(text), layout);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

static void lines_break_at_spaces(void **state)
{
    assert_wraps("aaaa bbbb cccc", (Layout){.width = 9}, "aaaa bbbb\r\ncccc");
    assert_wraps("aaaa bbbb cccc", (Layout){.width = 8}, "aaaa\r\nbbbb\r\ncccc");
    assert_wraps("aaaa bbbb cccc", (Layout){.width = 0}, "aaaa bbbb cccc");
}

static void a_word_longer_than_the_line_is_cut(void **state)
{
    assert_wraps("abcdefghij", (Layout){.width = 4}, "abcd\r\nefgh\r\nij");
}

static void width_is_in_columns(void **state)
{
    assert_wraps("zażółć gęślą jaźń", (Layout){.width = 12}, "zażółć gęślą\r\njaźń");
    assert_wraps("漢字漢字漢", (Layout){.width = 5}, "漢字\r\n漢字\r\n漢");
    assert_wraps("cafe\xcc\x81 noir", (Layout){.width = 9}, "cafe\xcc\x81 noir");
}

static void each_line_ends_with_crlf_once(void **state)
{
    assert_wraps("a\r\nb\nc\r\r\n\nd", (Layout){.width = 20}, "a\r\nb\r\nc\r\n\r\nd");
}

static void control_bytes_reach_nobody(void **state)
{
    assert_wraps("a\a\x1b[2J\x7f\xc2\x9b\xfe", (Layout){.colour = COLOUR_16}, "a??[2J???");
}

static void a_table_row_goes_on_under_its_second_column(void **state)
{
    assert_wraps("Items  get, drop, give, put", (Layout){.width = 20},
                 "Items  get, drop,\r\n       give, put");
    assert_wraps("Stop.  Go on a bit further", (Layout){.width = 20},
                 "Stop.  Go on a bit\r\nfurther");
}

static void speech_never_starts_a_second_line_at_the_margin(void **state)
{
    assert_wraps("Ann says hi Bob says no\nCat says", (Layout){.width = 12, .hanging = true},
                 "Ann says hi\r\n  Bob says\r\n  no\r\n  Cat says");
}

static void strip_colour(Buffer *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] == '\x1b')
            i += strcspn(text->data + i, "m");
        else
            text->data[kept++] = text->data[i];
    }
    text->length = kept;
}

static void assert_fits(const char *text, size_t width)
{
    while (*text) {
        size_t length = strcspn(text, LINE_END);
        assert_in_range(display_width(text, length), 0, width);
        text += length + strspn(text + length, LINE_END);
    }
}

static void colour_moves_no_break(void **state)
{
    static const char *const PIECES[] = {"a", "rat", " ", " ", "  ", "é", "漢", "\n", ".", "sword"};
    Dice dice = {1};
    for (int trial = 0; trial < 3000; trial++) {
        Buffer plain = {0};
        Buffer marked = {0};
        for (int count = dice_die(&dice, 60); count > 0; count--) {
            const char *piece = PIECES[dice_die(&dice, COUNT_OF(PIECES)) - 1];
            if (dice_chance(&dice, 30))
                colour_add_mark(&marked, (Ink)(dice_die(&dice, INK_COUNT) - 1));
            buffer_add_text(&plain, piece);
            buffer_add_text(&marked, piece);
        }
        Layout layout = {.width = dice_between(&dice, MIN_WIDTH, 40), .colour = COLOUR_256};
        layout.hanging = dice_chance(&dice, 50);
        Buffer coloured = {0};
        wrap_text(&coloured, marked.data, marked.length, layout);
        buffer_text(&coloured);
        strip_colour(&coloured);
        assert_wraps(buffer_text(&plain), layout, buffer_text(&coloured));
        assert_fits(buffer_text(&coloured), layout.width);
        buffer_free(&plain);
        buffer_free(&marked);
        buffer_free(&coloured);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces),
        cmocka_unit_test(a_word_longer_than_the_line_is_cut),
        cmocka_unit_test(width_is_in_columns),
        cmocka_unit_test(each_line_ends_with_crlf_once),
        cmocka_unit_test(control_bytes_reach_nobody),
        cmocka_unit_test(a_table_row_goes_on_under_its_second_column),
        cmocka_unit_test(speech_never_starts_a_second_line_at_the_margin),
        cmocka_unit_test(colour_moves_no_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
