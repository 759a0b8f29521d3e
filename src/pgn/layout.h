/* Laying tokens and comments out in lines, so that no text can break out of its place. */
#pragma once

#include "base/buffer.h"

typedef struct {
    Buffer *out;
    size_t line_start; /* in `out` */
    size_t width;      /* in bytes; a longer word gets a line to itself */
    bool glued;        /* the next token takes no space before it */
} Layout;

static inline void end_line(Layout *layout)
{
    if (layout->out->length > layout->line_start) {
        buffer_add_char(layout->out, '\n');
    }
    layout->line_start = layout->out->length;
}

/* Goes to where a token of this length will stand. */
static inline void make_room(Layout *layout, size_t length)
{
    size_t used = layout->out->length - layout->line_start;
    if (used + !layout->glued + length > layout->width) {
        end_line(layout);
    } else if (used && !layout->glued) {
        buffer_add_char(layout->out, ' ');
    }
    layout->glued = false;
}

static inline void add_token(Layout *layout, Slice token)
{
    make_room(layout, token.length);
    buffer_add(layout->out, token.data, token.length);
}

/* Spaces and single line breaks are wrapped anew; blank lines are kept. */
void ff_add_comment(Layout *layout, const char *text, bool padded);
/* The same, on one line however long. */
void ff_add_unwrapped_comment(Layout *layout, const char *text, bool padded);
/* Writes a whole line. With `joins_lines`, line breaks in the value vanish rather than become
 * spaces. */
void ff_add_tag(Buffer *out, const char *name, const char *value, bool joins_lines);
