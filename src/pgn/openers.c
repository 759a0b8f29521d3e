#include "pgn/openers.h"

#include "fourfold.h"
#include "pgn/splitter.h"

static const char *before_byte_order_mark(const char *begin, const char *at)
{
    return at - begin >= 3 && starts_with(at - 3, at, "\xEF\xBB\xBF") ? at - 3 : at;
}

unsigned ff_line_breaks_before(const char *begin, const char *at, const char **before)
{
    unsigned breaks = 0;
    const char *start = at = before_byte_order_mark(begin, at);
    for (; at > begin && (unsigned char)at[-1] <= ' ' && ff_is_space((unsigned char)at[-1]); at--) {
        breaks += at[-1] == '\n' || (at[-1] == '\r' && (at == start || at[0] != '\n'));
    }
    *before = at;
    return breaks < 2 ? breaks : 2;
}

bool ff_begins_line(const char *begin, const char *at)
{
    at = before_byte_order_mark(begin, at);
    return at > begin && is_line_break((unsigned char)at[-1]);
}

bool ff_opens_line(const char *begin, const char *at)
{
    const char *indent = at;
    while (indent > begin && (indent[-1] == ' ' || indent[-1] == '\t')) {
        indent--;
    }
    return ff_begins_line(begin, indent) && (at - indent != 1 || *indent == '\t');
}

bool ff_is_opener(const char *begin, const char *at, const char *end, TagText *tag)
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
            ff_is_opener(text, at, text + length, &tag) && follows_no_tag(text, at)) {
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
            (tag.id != TAG_VARIANT && ff_is_opener(text.data, at, end, &tag))) {
            return at;
        }
    }
    return NULL;
}

bool ff_numbers_first_move(const char *at, const char *end)
{
    if (!starts_with(at, end, "1.")) {
        return false;
    }
    uint32_t next = peek(at + 2 + (peek(at + 2, end) == ' '), end);
    return is_lower(next) || is_upper(next);
}

const char *ff_skip_plain_moves(const char *at, const char *end, size_t *depth)
{
    for (; at < end; at++) {
        uint32_t c = (unsigned char)*at;
        if (c == '(' || c == ')') {
            *depth = c == '(' ? *depth + 1 : *depth - (*depth > 0);
        } else if (is_line_break(c)
                       ? *depth == 0 && ff_numbers_first_move(ff_skip_blanks(at + 1, end), end)
                       : !is_lower(c) && !is_upper(c) && !is_digit(c) && c != ' ' && c != '.') {
            break;
        }
    }
    return at;
}
