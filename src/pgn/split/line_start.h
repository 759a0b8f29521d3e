/* Looking back from a place in the text: does a line begin there, or follow a blank one? */
#pragma once

#include "base/text.h"

/* The number of line breaks in the spaces before `at`, up to 2. `*before` is where they begin. */
unsigned ff_line_breaks_before(const char *begin, const char *at, const char **before);
/* Whether a line break comes before `at`, with at most a byte order mark between. */
bool ff_begins_line(const char *begin, const char *at);
/* The same after any indent but a single space, which is how we write a `[` inside a comment. */
bool ff_opens_line(const char *begin, const char *at);
