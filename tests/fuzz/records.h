/* records.h - gets a fuzzer past the checksums of recordings and their journal. */
#ifndef FRAY_TESTS_FUZZ_RECORDS_H
#define FRAY_TESTS_FUZZ_RECORDS_H

#include "fuzz.h"
#include "record/format.h"

/* `input` is each record's type and fields, parted by 0xFE. */
static inline void add_records(Buffer *file, Bytes input)
{
    while (input.length) {
        size_t start = record_begin(file, (uint8_t)*take_bytes(&input, 1).data);
        Bytes fields = take_until(&input, '\xfe');
        buffer_add(file, fields.data, fields.length);
        record_end(file, start);
    }
}

#endif
