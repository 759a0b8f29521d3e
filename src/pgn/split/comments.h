/* Rule 5: a comment has lost its `}` if it reaches a line that begins with a tag, unless the next
 * brace closes it. The next game begins at that tag. */
#pragma once

#include "pgn/split/state.h"

/* As skip_comment, for one that holds a `{` or a line that begins with `[`, or has no `}`. */
const char *ff_skip_unusual_comment(Splitter *splitter, const char *comment, bool *closed);

ALWAYS_INLINE bool begins_comment(const Splitter *splitter, const char *at)
{
    uint32_t first = peek(at, splitter->end);
    return first == '{' || first == ';' || (first == '%' && begins_line(splitter, at));
}

/* Returns what follows the comment. One that is never closed stops before the next game. */
ALWAYS_INLINE const char *skip_comment(Splitter *splitter, const char *comment, bool *closed)
{
    const char *end = splitter->end;
    *closed = true;
    if (UNLIKELY(*comment != '{')) {
        return looked_at(splitter, ff_find_line_end(comment, end));
    }
    for (const char *at = comment; (at = find_any(at + 1, end, '}', '{', '\n', '\r')) < end;) {
        if (LIKELY(*at == '}')) {
            return at + 1;
        }
        const char *line = at + 1 + (starts_with(at + 1, end, "\xEF\xBB\xBF") ? 3 : 0);
        if (*at == '{' || peek(line, end) == '[') {
            break;
        }
    }
    return ff_skip_unusual_comment(splitter, comment, closed);
}
