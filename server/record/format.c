#include "format.h"

#include <zlib.h>

#include "fray/base/text.h"

enum { MORE = 0x80, DIGIT_BITS = 7, LONGEST_NUMBER = 10, LONGEST_RECORD = 1 << 16 };

static size_t write_number(unsigned char *bytes, uint64_t number)
{
    size_t length = 0;
    for (; number >= MORE; number >>= DIGIT_BITS)
        bytes[length++] = (unsigned char)(number | MORE);
    bytes[length] = (unsigned char)number;
    return length + 1;
}

void put_number(Buffer *out, uint64_t number)
{
    out->length += write_number((unsigned char *)buffer_reserve(out, LONGEST_NUMBER), number);
}

void put_signed(Buffer *out, int64_t number)
{
    put_number(out, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

void put_text(Buffer *out, const char *text)
{
    size_t length = strnlen(text, MAX_TEXT);
    put_number(out, length);
    buffer_add(out, text, length);
}

static uint16_t check_of(const unsigned char *bytes, size_t length)
{
    return (uint16_t)crc32(0, bytes, (uInt)length);
}

/* Leaves one byte for the length, which is nearly always enough. */
size_t record_begin(Buffer *out, RecordType type)
{
    size_t start = out->length;
    buffer_add(out, (const char[]){0, (char)type}, 2);
    return start;
}

void record_end(Buffer *out, size_t start)
{
    size_t length = out->length - start - 1;
    unsigned char prefix[LONGEST_NUMBER];
    size_t prefix_size = write_number(prefix, length);
    buffer_reserve(out, prefix_size + CHECK_SIZE);
    unsigned char *record = (unsigned char *)out->data + start;
    record[0] = prefix[0];
    if (prefix_size > 1) {
        memmove(record + prefix_size, record + 1, length);
        memcpy(record, prefix, prefix_size);
    }
    size_t checked = prefix_size + length;
    uint16_t check = check_of(record, checked);
    record[checked] = (unsigned char)check;
    record[checked + 1] = (unsigned char)(check >> 8);
    out->length = start + checked + CHECK_SIZE;
}

static size_t bytes_left(const Cursor *cursor)
{
    return (size_t)(cursor->end - cursor->at);
}

static uint64_t take_bits(Cursor *cursor)
{
    uint64_t number = 0;
    for (int digit = 0; digit < LONGEST_NUMBER && bytes_left(cursor); digit++) {
        unsigned byte = *cursor->at++;
        number |= (uint64_t)(byte % MORE) << (digit * DIGIT_BITS);
        if (byte < MORE)
            return number;
    }
    cursor->failed = true;
    return 0;
}

int64_t take_number(Cursor *cursor, int64_t most)
{
    uint64_t number = take_bits(cursor);
    cursor->failed |= most < 0 || number > (uint64_t)most;
    return cursor->failed ? 0 : (int64_t)number;
}

int64_t take_signed(Cursor *cursor)
{
    uint64_t bits = take_bits(cursor);
    return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
}

const char *take_text(Cursor *cursor, Buffer *out, bool has_lines)
{
    size_t length = (size_t)take_number(cursor, MAX_TEXT);
    out->length = 0;
    cursor->failed |= length > bytes_left(cursor);
    if (cursor->failed)
        return buffer_text(out);
    const char *text = (const char *)cursor->at;
    const char *end = text + length;
    cursor->at += length;
    for (const char *feed; has_lines && (feed = memchr(text, '\n', (size_t)(end - text)));) {
        text_add_printable(out, text, (size_t)(feed - text));
        buffer_add_byte(out, '\n');
        text = feed + 1;
    }
    text_add_printable(out, text, (size_t)(end - text));
    return buffer_text(out);
}

Frame record_take(Cursor *file, Cursor *record)
{
    Cursor rest = *file;
    size_t length = (size_t)take_number(&rest, LONGEST_RECORD);
    if (rest.failed)
        return bytes_left(&rest) ? FRAME_DAMAGED : FRAME_CUT;
    if (length + CHECK_SIZE > bytes_left(&rest))
        return FRAME_CUT;
    const unsigned char *end = rest.at + length;
    if (check_of(file->at, (size_t)(end - file->at)) != (end[0] | end[1] << 8))
        return FRAME_DAMAGED;
    *record = (Cursor){.at = rest.at, .end = end};
    file->at = end + CHECK_SIZE;
    return FRAME_WHOLE;
}
