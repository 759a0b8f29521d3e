#include "pgn/split/comments.h"

enum { MAX_QUOTED_BYTES = 64 << 10 };

static bool is_on_first_line(Splitter *splitter, const char *at)
{
    if (splitter->first_line && splitter->first_line < at) {
        splitter->first_line = ff_find_line_end(splitter->first_line, at);
    }
    return splitter->first_line && splitter->first_line >= at;
}

/* Whether the tag at `at` has a line to itself or comes just before one that has, as when a cut
 * left no line break before the next game. A game that is all on one line has no such clue. */
static bool begins_tag_lines(Splitter *splitter, const char *at)
{
    enum { MAX_TAG_BYTES = 256 };
    TagText tag;
    const char *end = splitter->end - at > MAX_TAG_BYTES ? at + MAX_TAG_BYTES : splitter->end;
    TagShape shape = ff_scan_any_tag(at, end, &tag);
    looked_at(splitter, tag.horizon);
    if (shape != WHOLE_TAG || !tag.quoted) {
        return false;
    }
    if (is_on_first_line(splitter, at)) {
        return true;
    }
    const char *next = skip_spaces(splitter, tag.end);
    const char *before;
    bool precedes_tag = peek(next, splitter->end) == '[';
    if (ff_opens_line(splitter->begin, at)) {
        return precedes_tag || ff_tag_id(tag.name) != OTHER_TAG ||
               ff_line_breaks_before(tag.end, next, &before);
    }
    return precedes_tag && ff_opens_line(splitter->begin, next);
}

/* Tags in a comment are a quotation if the next brace closes it, and otherwise the next game. The
 * limit keeps a file with no more braces from being read whole. */
const char *ff_skip_unusual_comment(Splitter *splitter, const char *comment, bool *closed)
{
    const char *end = splitter->end;
    const char *at = comment;
    const char *tags = NULL;
    const char *last_open = comment;
    while ((at = looked_at(splitter, find_any(at + 1, end, '}', '{', '[', '['))) < end &&
           *at != '}' && !(*at == '{' ? tags != NULL : is_sure_start(splitter, at))) {
        if (*at == '{') {
            last_open = at;
        } else if (!tags && begins_tag_lines(splitter, at)) {
            tags = at;
            end = end - at > MAX_QUOTED_BYTES ? at + MAX_QUOTED_BYTES : end;
        }
    }
    *closed = peek(at, end) == '}';
    if (!*closed) {
        ff_line_breaks_before(comment, tags ? tags : at, &at);
        return at;
    }
    if (!splitter->doubt) {
        splitter->doubt = ff_find_move(slice_between(comment + 1, last_open + 1));
    }
    return at + 1;
}
