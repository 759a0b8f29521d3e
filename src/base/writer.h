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
    if (writer->length < writer->capacity)
        writer->out[writer->length] = (char)c;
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

static inline void put_number(Writer *writer, uint64_t number)
{
    char digits[20];
    size_t count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    while (count)
        put_char(writer, digits[--count]);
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
