/* Appending to a drawing. A failure shows in the buffer's `failed`. */
#ifndef FOURFOLD_DRAW_PEN_H
#define FOURFOLD_DRAW_PEN_H

#include "fourfold.h"

/* Where text is going, which decides what must be escaped or replaced. */
typedef enum { INK_ASCII, INK_UNICODE, INK_XML } Ink;

void ff_pen_put(fourfold_buffer *out, const char *text);
__attribute__((format(printf, 2, 3))) void ff_pen_print(fourfold_buffer *out, const char *format,
                                                        ...);
/* Appends one character; a space for a control character, and '?' for one that the ink lacks. */
void ff_pen_character(fourfold_buffer *out, uint32_t character, Ink ink);
/* Appends text of unknown origin, shortened to `limit` characters with a mark where it is cut. */
void ff_pen_label(fourfold_buffer *out, const char *text, size_t limit, Ink ink);
/* Ends a drawing that began at `start`, and takes it back if memory ran out. */
fourfold_status ff_pen_finish(fourfold_buffer *out, size_t start);

#endif
