/* report.h - answers as people read them. */
#ifndef FRAY_ADMIN_REPORT_H
#define FRAY_ADMIN_REPORT_H

#include <jansson.h>

#include "fray/base/buffer.h"

/* An object becomes a line for each key, and a list of objects a table. */
void report_in_words(Buffer *out, json_t *result);

/* Adds whole lines with no control characters. */
void report_add_printable_lines(Buffer *out, const char *text);

/* Returned by value, so that `report_time(t).text` can be an argument. */
typedef struct {
    char text[40];
} Phrase;

/* Unix seconds as "2027-01-04T09:30:00Z". */
Phrase report_time(int64_t time);

/* "for good", or "until" and the time. */
Phrase report_term(int64_t until);

#endif
