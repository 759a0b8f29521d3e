/* Filling in fourfold_error. Parsers record an offset; lines are counted only when it is shown. */
#pragma once

#include "base/compiler.h"
#include "base/text.h"
#include "fourfold.h"

/* A few words by value, for use in a message. */
typedef struct {
    char text[96];
} Phrase;

/* Fills `error`, which may be NULL. */
COLD void ff_report(fourfold_error *error, fourfold_status code, uint64_t offset,
                    const char *format, ...) PRINTF_LIKE(4, 5);

/* The same, as an expression that has the value of `code`. */
#define FAIL_AT(error, code, offset, ...) (ff_report(error, code, offset, __VA_ARGS__), (code))
#define FAIL(error, code, ...) FAIL_AT(error, code, 0, __VA_ARGS__)
#define FAIL_NO_MEMORY(error) FAIL(error, FOURFOLD_NO_MEMORY, "out of memory")

/* The start of a piece of input, with pictures for its control characters. */
Phrase ff_quote(Slice text);
Phrase ff_quote_character(uint32_t character);
Phrase ff_phrase(const char *format, ...) PRINTF_LIKE(1, 2);

/* Turns an offset into `text` into an offset, line and column in the stream, in which the text
 * begins at `start`. */
void ff_locate(fourfold_error *error, Slice text, fourfold_place start);
/* The same, for a text that stands alone. */
void ff_locate_in(fourfold_error *error, Slice text);
/* Moves a place over `text`, which does not end between CR and LF. */
void ff_advance(fourfold_place *place, Slice text);
