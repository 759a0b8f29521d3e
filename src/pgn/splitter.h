/* Cutting text into games. The cuts depend on the text alone, never on how much of it is at hand.
 */
#pragma once

#include "base/text.h"
#include "fourfold.h"

/* Offsets into the text. What lies before `start` is the game's preamble: spaces, comments and
 * prose. Only the last game of a stream has an epilogue, from `end` to `next`. */
typedef struct {
    size_t start, end, next;
    size_t doubt;     /* from `start`, of a move that a comment may have swallowed; or 0 */
    bool is_closed;   /* it ends with a result token */
    bool has_tags;    /* ahead of its moves */
    bool is_all_tags; /* it has nothing else but comments */
    bool is_not_game; /* there is nothing but prose */
} GameSpan;

typedef enum { SPLIT_GAME, SPLIT_NEEDS_MORE, SPLIT_NOTHING_LEFT } Split;

/* Finds the first game of `text`. `is_last`: the stream ends where the text does. `start` is set
 * even if more is needed. */
Split ff_split_game(Slice text, bool is_last, GameSpan *span);
/* Whether a game has nothing but tags and comments, so that more tags could be taken for its own.
 */
bool ff_is_all_tags(Slice game);
/* The first tag in `text` that begins a line and follows no other tag, or NULL: where to go on
 * after a game that was too long to be cut properly. */
const char *ff_find_next_header(Slice text);
