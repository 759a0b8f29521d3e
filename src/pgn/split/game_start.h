/* Rule 6: whatever is left open, a blank line and then an `Event`, `GameNr` or `Variant` tag begin
 * a new game. This bounds the harm of an unclosed comment, variation or tag, and lets a reader
 * start in the middle of a file. */
#pragma once

#include "pgn/tags.h"

/* Whether such a tag stands at `at`, whole and at the start of its line. */
bool ff_is_sure_start(const char *begin, const char *at, const char *end, TagText *tag);
