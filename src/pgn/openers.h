/* Places where a game begins whatever came before, which is what bounds the harm of an unclosed
 * comment, variation or tag. */
#pragma once

#include "pgn/tags.h"

/* The number of line breaks in the spaces before `at`, up to 2. `*before` is where they begin. */
unsigned ff_line_breaks_before(const char *begin, const char *at, const char **before);
/* Whether a blank line and then a whole Event, GameNr or Variant tag, at the start of its line,
 * come together at `at`. */
bool ff_is_opener(const char *begin, const char *at, const char *end, TagText *tag);

/* For a game with no tags, where nothing else may show its end. Stops at the line break before a
 * new first move, or at any byte that is not plain. `*depth` counts the open variations. */
const char *ff_skip_plain_moves(const char *at, const char *end, size_t *depth);
