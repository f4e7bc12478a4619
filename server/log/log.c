#include "fray/log/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "fray/base/text.h"

enum { MAX_MESSAGE = 4096 };

static void write_line(const char *level, const char *format, va_list arguments)
{
    char message[MAX_MESSAGE];
    vsnprintf(message, sizeof message, format, arguments);

    char stamp[sizeof "2000-01-01T00:00:00Z"];
    time_t now = time(NULL);
    struct tm calendar;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &calendar));

    Buffer line = {0};
    buffer_format(&line, "%s %s ", stamp, level);
    char *rest = NULL;
    const char *gap = "";
    for (char *part = strtok_r(message, "\n", &rest); part; part = strtok_r(NULL, "\n", &rest)) {
        buffer_add_text(&line, gap);
        text_add_printable(&line, part, strlen(part));
        gap = " ";
    }
    buffer_add_byte(&line, '\n');
    fwrite(line.data, 1, line.length, stderr);
    buffer_free(&line);
}

#define DEFINE_LEVEL(level)                    \
    void log_##level(const char *format, ...)  \
    {                                          \
        va_list arguments;                     \
        va_start(arguments, format);           \
        write_line(#level, format, arguments); \
        va_end(arguments);                     \
    }

DEFINE_LEVEL(info)
DEFINE_LEVEL(warning)
DEFINE_LEVEL(error)
