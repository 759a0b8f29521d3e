/* Places where a game begins whatever came before, which is what bounds the harm of an unclosed
 * comment, variation or tag. */
#pragma once

#include "pgn/tags.h"

/* The number of line breaks in the spaces before `at`, up to 2. `*before` is where they begin. */
unsigned ff_line_breaks_before(const char *begin, const char *at, const char **before);
/* Whether a line break comes before `at`, with at most a byte order mark between. */
bool ff_begins_line(const char *begin, const char *at);
/* The same after any indent but a single space, which is how we write a `[` inside a comment. */
bool ff_opens_line(const char *begin, const char *at);
/* Whether a blank line and then a whole Event, GameNr or Variant tag, at the start of its line,
 * come together at `at`. */
bool ff_is_opener(const char *begin, const char *at, const char *end, TagText *tag);

/* `1.` and a move; not `1...` or `1. ...`, which number Black's reply. */
bool ff_numbers_first_move(const char *at, const char *end);
/* For a game whose end only the next one's moves may show. Stops at the line break before a
 * new first move, or at any byte that is not plain. `*depth` counts the open variations. */
const char *ff_skip_plain_moves(const char *at, const char *end, size_t *depth);
