/* fuzz.h - what libFuzzer calls, and what every target needs. */
#ifndef FRAY_TESTS_FUZZ_H
#define FRAY_TESTS_FUZZ_H

#include <ftw.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fray/base/buffer.h"
#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/script/loader.h"

/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
/* NOLINTEND(readability-identifier-naming) */

#define REQUIRE(condition) require(condition, __FILE__, __LINE__, #condition)

static inline void require(bool holds, const char *file, int line, const char *condition)
{
    if (!holds) {
        fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
        abort();
    }
}

/* Up to `most` bytes, taken off the front. */
static inline Bytes take_bytes(Bytes *input, size_t most)
{
    Bytes taken = {input->data, most < input->length ? most : input->length};
    bytes_skip(input, taken.length);
    return taken;
}

/* What lies before the next `separator`, which is dropped. */
static inline Bytes take_until(Bytes *input, char separator)
{
    const char *end = memchr(input->data, separator, input->length);
    Bytes taken = take_bytes(input, end ? (size_t)(end - input->data) : input->length);
    take_bytes(input, 1);
    return taken;
}

static inline size_t byte_sum(Bytes bytes)
{
    size_t sum = 0;
    for (size_t i = 0; i < bytes.length; i++)
        sum += (uint8_t)bytes.data[i];
    return sum;
}

static inline bool buffers_equal(const Buffer *one, const Buffer *other)
{
    return one->length == other->length &&
           (!one->length || memcmp(one->data, other->data, one->length) == 0);
}

static inline bool is_printable(Bytes text)
{
    Buffer printable = {0};
    if (text.length)
        text_add_printable(&printable, text.data, text.length);
    bool same = buffers_equal(&printable, &(Buffer){(char *)text.data, text.length, 0});
    buffer_free(&printable);
    return same;
}

/* A screen may hold no controls but line ends and colours. */
static inline void check_screen(Buffer *screen)
{
    const char *text = buffer_text(screen);
    REQUIRE(strlen(text) == screen->length);
    while (*text) {
        size_t plain = strcspn(text, "\r\x1b");
        REQUIRE(is_printable((Bytes){text, plain}));
        text += plain;
        if (*text == '\r') {
            REQUIRE(text[1] == '\n');
            text += 2;
        } else if (*text) {
            REQUIRE(text[1] == '[');
            text += 2 + strspn(text + 2, "0123456789;");
            REQUIRE(*text++ == 'm');
        }
    }
}

#define BARE_RULES ((ContentSource){.text = "room 'any' {}"})

static inline Content *load_content(const ContentSource *source)
{
    LoadReport report = {0};
    Content *content = content_load(source, &report);
    ARRAY_EACH(fault, report.faults)
        fprintf(stderr, "%s\n", *fault);
    load_report_free(&report);
    REQUIRE(content);
    return content;
}

static inline int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *at)
{
    return remove(path);
}

static inline void remove_folder(const char *folder)
{
    enum { OPEN_AT_ONCE = 8 };
    REQUIRE(nftw(folder, remove_entry, OPEN_AT_ONCE, FTW_DEPTH | FTW_PHYS) == 0);
}

#endif
