#include "pgn/split/game_start.h"

#include "fourfold.h"
#include "pgn/split/line_start.h"
#include "pgn/splitter.h"

bool ff_is_sure_start(const char *begin, const char *at, const char *end, TagText *tag)
{
    const char *before;
    tag->horizon = at;
    return peek(at, end) == '[' && ff_begins_line(begin, at) &&
           ff_line_breaks_before(begin, at, &before) == 2 &&
           ff_scan_any_tag(at, end, tag) == WHOLE_TAG && tag->quoted &&
           ff_tag_id(tag->name) <= TAG_VARIANT;
}

/* Whether what stands before the spaces ahead of `at` is known, and is no tag. */
static bool follows_no_tag(const char *begin, const char *at)
{
    const char *before;
    ff_line_breaks_before(begin, at, &before);
    Slice earlier = ff_trim(slice_between(before - begin > 16 ? before - 16 : begin, before));
    return earlier.length > MAX_UTF8_BYTES - 2 && slice_end(earlier)[-1] != ']';
}

size_t fourfold_find_game_start(const char *text, size_t length)
{
    for (size_t offset = length; offset-- > 1;) {
        TagText tag;
        const char *at = text + offset;
        if (*at == '[' && is_line_break((unsigned char)at[-1]) &&
            ff_is_sure_start(text, at, text + length, &tag) && follows_no_tag(text, at)) {
            return offset;
        }
    }
    return length;
}

const char *ff_find_next_header(Slice text)
{
    const char *end = slice_end(text);
    for (const char *at = text.data; (at = find_char(at, end, '[')) < end; at++) {
        TagText tag;
        if (!ff_begins_line(text.data, at) || ff_scan_any_tag(at, end, &tag) != WHOLE_TAG ||
            !tag.quoted) {
            continue;
        }
        if (follows_no_tag(text.data, at) ||
            (tag.id != TAG_VARIANT && ff_is_sure_start(text.data, at, end, &tag))) {
            return at;
        }
    }
    return NULL;
}
