/* Any recording can be read, shown and exported, and what is shown is safe for a terminal. The
 * input is tried as a file, and then as records parted by 0xFE, which are given their checksums. */
#include <jansson.h>

#include "fray/record/reading.h"
#include "fray/view/view.h"
#include "fuzz.h"
#include "records.h"

static View *view;

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    static Content *rules;
    rules = load_content(&BARE_RULES);
    view = view_create(rules);
    return 0;
}

static void show(Reading *reading)
{
    enum { ENOUGH = 1 << 16 };
    TextScreen shown = text_screen();
    shown.screen.width = MIN_WIDTH;
    reading_show_opening(reading, view, &shown.screen);
    while (reading_next(reading)) {
        shown.screen.screen_reader = reading->event.amount % 2;
        if (shown.text.length < ENOUGH)
            reading_show_event(reading, view, &shown.screen);
    }
    reading_show_ending(reading, view, &shown.screen);
    check_screen(&shown.text);
    buffer_free(&shown.text);
}

static void export(Reading *reading)
{
    Buffer text = {0};
    reading_as_json(reading, view, &text);
    json_t *parsed = json_loadb(text.data, text.length, 0, NULL);
    REQUIRE(json_is_object(parsed));
    json_decref(parsed);
    buffer_free(&text);
}

static void read_with(Bytes file, void (*use)(Reading *reading))
{
    Reading reading;
    Buffer why = {0};
    if (reading_open(&reading, file.data, file.length, &why))
        use(&reading);
    else
        REQUIRE(why.length);
    REQUIRE(reading.offset <= file.length);
    reading_close(&reading);
    buffer_free(&why);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes input = {(const char *)data, size};
    read_with(input, show);

    Buffer file = {0};
    buffer_add_text(&file, FORMAT_MAGIC);
    put_number(&file, FORMAT_VERSION);
    add_records(&file, input);
    read_with(buffer_bytes(&file), show);
    read_with(buffer_bytes(&file), export);
    buffer_free(&file);
    return 0;
}
