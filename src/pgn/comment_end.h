/* Where a comment in braces ends, if it may have lost its `}` and run on into other games. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *end;     /* past the `}`; without one, where the next game is to be sought */
    const char *horizon; /* how far the text was looked at */
    const char *doubt;   /* what looks like a game inside a comment that is closed; or NULL */
    bool is_closed;
} CommentEnd;

/* How a game's tags are set out; the games after it are expected to look the same. Outside a game
 * the first is assumed, which is how we write them. */
typedef enum { TAGS_ON_LINES, TAGS_INLINE, TAGS_ABSENT } TagLayout;

/* `at` is the `{`, within `text`, in a game that has `layout`. */
CommentEnd ff_find_comment_end(Slice text, const char *at, TagLayout layout);
