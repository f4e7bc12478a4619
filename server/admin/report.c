#include "report.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "fray/base/collections.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/base/timers.h"

/* A longer cell pushes the rest of its row along, and leaves the other rows alone. */
enum { WIDEST_COLUMN = 32 };

static void add_inline(Buffer *out, json_t *value)
{
    size_t index = 0;
    const char *key = NULL;
    json_t *part = NULL;
    if (json_is_string(value)) {
        text_add_printable(out, json_string_value(value), json_string_length(value));
    } else if (json_is_integer(value)) {
        buffer_add_number(out, json_integer_value(value));
    } else if (json_is_boolean(value)) {
        buffer_add_text(out, json_is_true(value) ? "yes" : "no");
    } else if (json_array_size(value)) {
        json_array_foreach(value, index, part) {
            buffer_add_text(out, index ? ", " : "");
            add_inline(out, part);
        }
    } else if (json_object_size(value)) {
        json_object_foreach(value, key, part) {
            buffer_format(out, "%s%s ", index++ ? ", " : "", key);
            add_inline(out, part);
        }
    } else {
        buffer_add_byte(out, '-');
    }
}

/* With `measuring` it only widens the columns. A NULL row is the heading. */
static void add_row(Buffer *out, json_t *columns, json_t *row, int32_t *widths, bool measuring)
{
    size_t row_start = out->length;
    const char *key = NULL;
    json_t *unused = NULL;
    json_object_foreach(columns, key, unused) {
        size_t start = out->length;
        if (row)
            add_inline(out, json_object_get(row, key));
        else
            buffer_add_text(out, key);
        int32_t length = (int32_t)(out->length - start);
        *widths = clamp32(length, *widths, WIDEST_COLUMN);
        buffer_format(out, "%*s", max32(*widths++ - length, 0) + 2, "");
    }
    while (out->length > row_start && out->data[out->length - 1] == ' ')
        out->length--;
    buffer_add_byte(out, '\n');
    if (measuring)
        out->length = row_start;
}

static void add_table(Buffer *out, json_t *rows, const char *indent)
{
    json_t *columns = json_array_get(rows, 0);
    int32_t *widths = NULL;
    while (arrlenu(widths) <= json_object_size(columns))
        arrput(widths, 0);
    for (int measuring = 1; measuring >= 0; measuring--) {
        for (size_t i = 0; i <= json_array_size(rows); i++) {
            buffer_add_text(out, measuring ? "" : indent);
            add_row(out, columns, i ? json_array_get(rows, i - 1) : NULL, widths, measuring);
        }
    }
    arrfree(widths);
}

static bool is_table(json_t *value)
{
    return json_is_object(json_array_get(value, 0));
}

void report_in_words(Buffer *out, json_t *result)
{
    if (is_table(result))
        add_table(out, result, "");
    else if (json_is_array(result))
        buffer_add_text(out, "None.\n");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(result, key, value) {
        buffer_format(out, "%s:%s", key, is_table(value) ? "\n" : " ");
        if (is_table(value)) {
            add_table(out, value, "  ");
        } else {
            add_inline(out, value);
            buffer_add_byte(out, '\n');
        }
    }
}

void report_add_printable_lines(Buffer *out, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n\t");
        text_add_printable(out, text, length);
        buffer_add_byte(out, text[length] == '\t' ? ' ' : '\n');
        text += length + (text[length] != '\0');
    }
}

Phrase report_time(int64_t time)
{
    Phrase phrase = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){time}, &parts))
        strftime(phrase.text, sizeof phrase.text, "%FT%TZ", &parts);
    return phrase;
}

Phrase report_term(int64_t until)
{
    Phrase phrase = {"for good"};
    if (until != TIME_NEVER)
        snprintf(phrase.text, sizeof phrase.text, "until %.30s", report_time(until).text);
    return phrase;
}
