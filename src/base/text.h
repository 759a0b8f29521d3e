/* Slices of text, and characters. Nothing here depends on the locale. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t length;
} Slice;

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD, MAX_UTF8_BYTES = 4 };

static inline Slice slice_of(const char *text)
{
    return (Slice){text, strlen(text)};
}

static inline Slice slice_between(const char *begin, const char *end)
{
    return (Slice){begin, (size_t)(end - begin)};
}

static inline const char *slice_end(Slice slice)
{
    return slice.data + slice.length;
}

static inline bool slice_equal(Slice a, Slice b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

static inline bool slice_is(Slice slice, const char *text)
{
    return slice_equal(slice, slice_of(text));
}

static inline bool starts_with(const char *at, const char *end, const char *prefix)
{
    size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

static inline bool is_digit(uint32_t c)
{
    return c - '0' < 10;
}

static inline bool is_lower(uint32_t c)
{
    return c - 'a' < 26;
}

static inline bool is_upper(uint32_t c)
{
    return c - 'A' < 26;
}

static inline bool is_line_break(uint32_t c)
{
    return c == '\n' || c == '\r';
}

static inline bool is_control(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c < 0xA0);
}

/* False for the surrogates, and beyond the end of Unicode. */
static inline bool is_unicode(uint32_t c)
{
    return c < 0xD800 || (c >= 0xE000 && c <= 0x10FFFF);
}

/* In UTF-8, each byte of a character but the first begins with the bits 10. */
static inline bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The hyphen, and what word processors and browsers put in its place. */
static inline bool is_dash(uint32_t c)
{
    return c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212;
}

/* The byte at `at`, or 0 at the end. */
static inline uint32_t peek(const char *at, const char *end)
{
    return at < end ? (unsigned char)*at : 0;
}

/* The first byte of the next line if a line ends at `at`; CRLF is one ending. */
static inline const char *skip_line_break(const char *at, const char *end)
{
    if (peek(at, end) == '\r') {
        return at + 1 + (peek(at + 1, end) == '\n');
    }
    return at + (peek(at, end) == '\n');
}

/* Passes printable ASCII other than the two characters given. */
static inline const char *skip_plain(const char *at, const char *end, char stop, char other_stop)
{
    for (const char *begin = at; end - begin >= 8;) {
        /* The last word overlaps the one before it. */
        const char *next = end - at < 8 ? end - 8 : at;
        /* Eight bytes at once: any control, DEL, either stop, or a byte beyond ASCII. */
        uint64_t word = load_word(next);
        if (has_byte_below(word, ' ') | has_byte(word, 0x7F) | has_byte(word, (unsigned)stop) |
            has_byte(word, (unsigned)other_stop) | (word & 0x8080808080808080U)) {
            break;
        }
        if ((at = next + 8) == end) {
            return end;
        }
    }
    while (at < end && (unsigned char)*at - 0x20U < 0x5FU && *at != stop && *at != other_stop) {
        at++;
    }
    return at;
}

/* Reads the character at `at`, which is before `end`, and returns what follows it. A byte that
 * is no part of a UTF-8 character is read as Windows-1252. */
const char *ff_decode(const char *at, const char *end, uint32_t *character);
/* Returns the number of bytes stored. */
size_t ff_encode(uint32_t character, char *out);
/* A picture for a control character, so that it can be shown; any other character unchanged. */
uint32_t ff_printable(uint32_t character);
/* Whether the character has no shape, but can reorder or hide the text around it. The two joiners
 * are not among these, since Persian and emoji are spelled with them. */
bool ff_is_invisible(uint32_t character);

typedef struct {
    char text[sizeof "\\U0010ffff"];
} Escape;

/* \x1b, \u202e and the like. */
Escape ff_escape(uint32_t character);

/* Spaces of every width, line breaks, byte order marks and DOS's end-of-file byte. */
bool ff_is_space(uint32_t character);
const char *ff_skip_spaces(const char *at, const char *end);
/* The same, but stops at a line break. */
const char *ff_skip_blanks(const char *at, const char *end);
const char *ff_find_line_end(const char *at, const char *end);
Slice ff_trim(Slice text);
/* Takes the first run of non-spaces from `rest`; it is empty when none is left. */
Slice ff_next_word(Slice *rest);

bool ff_equal_ignoring_case(Slice slice, const char *text);
/* False unless the slice is all digits and their value fits. */
bool ff_parse_number(Slice digits, uint64_t *value);
