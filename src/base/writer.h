/* Writing into a caller's array as snprintf does: `length` counts also what did not fit. */
#pragma once

#include "base/text.h"

typedef struct {
    char *out;
    size_t capacity;
    size_t length;
} Writer;

static inline Writer writer_into(char *out, size_t capacity)
{
    return (Writer){out, capacity, 0};
}

static inline void put_char(Writer *writer, int c)
{
    if (writer->length < writer->capacity) {
        writer->out[writer->length] = (char)c;
    }
    writer->length++;
}

static inline void put_slice(Writer *writer, Slice text)
{
    if (writer->length < writer->capacity) {
        size_t room = writer->capacity - writer->length;
        memcpy(writer->out + writer->length, text.data, text.length < room ? text.length : room);
    }
    writer->length += text.length;
}

static inline void put_text(Writer *writer, const char *text)
{
    put_slice(writer, slice_of(text));
}

static inline void put_character(Writer *writer, uint32_t character)
{
    if (character < 0x80) {
        put_char(writer, (int)character);
        return;
    }
    char bytes[MAX_UTF8_BYTES];
    put_slice(writer, (Slice){bytes, ff_encode(character, bytes)});
}

enum { MAX_DECIMAL_DIGITS = 20 };

/* Returns the end of the digits. */
static inline char *write_decimal(char *at, uint64_t number)
{
    if (LIKELY(number < 100)) {
        /* Without a branch: a tens digit of 0 is overwritten. */
        *at = (char)('0' + number / 10);
        at += number >= 10;
        *at = (char)('0' + number % 10);
        return at + 1;
    }
    for (uint64_t rest = number; rest; rest /= 10) {
        at++;
    }
    for (char *digit = at; number; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return at;
}

static inline void put_number(Writer *writer, uint64_t number)
{
    char digits[MAX_DECIMAL_DIGITS];
    const char *end = write_decimal(digits, number);
    for (const char *digit = digits; digit < end; digit++) {
        put_char(writer, *digit);
    }
}

/* Closes the text with a NUL and returns its whole length. */
static inline size_t finish_writing(const Writer *writer)
{
    if (writer->capacity) {
        size_t last = writer->capacity - 1;
        writer->out[writer->length < last ? writer->length : last] = '\0';
    }
    return writer->length;
}
