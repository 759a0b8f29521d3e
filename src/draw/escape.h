/* Adding text of unknown origin to a drawing, so that it stays text. */
#pragma once

#include "base/buffer.h"

/* What the drawing is written in, which decides what must be escaped or replaced. */
typedef enum { CHARSET_ASCII, CHARSET_UNICODE, CHARSET_XML } Charset;

/* A control character becomes a space, and one that the charset lacks becomes '?'. */
void ff_add_escaped(Buffer *out, uint32_t character, Charset charset);
/* The text is shortened to `limit` characters, with a mark where it is cut. */
void ff_add_label(Buffer *out, const char *text, size_t limit, Charset charset);
