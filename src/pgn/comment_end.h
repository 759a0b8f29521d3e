/* Where a comment in braces ends, if it may have lost its `}` and run on into other games. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *end;     /* past the `}`; without one, where the next game is to be sought */
    const char *horizon; /* how far the text was looked at */
    const char *doubt;   /* what looks like a game inside a comment that is closed; or NULL */
    bool is_closed;
} CommentEnd;

/* `at` is the `{`, within `text`. With `has_no_tags`, other games are expected to have none. */
CommentEnd ff_find_comment_end(Slice text, const char *at, bool has_no_tags);
