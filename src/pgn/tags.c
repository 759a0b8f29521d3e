#include "pgn/tags.h"

/* Word processors curl the quotes. */
static const char *after_quote(const char *at, const char *end, bool curled)
{
    if (at == end) {
        return NULL;
    }
    uint32_t character;
    const char *next = ff_decode(at, end, &character);
    return character == '"' || (curled && character >= 0x201C && character <= 0x201E) ? next : NULL;
}

static const char *skip_name(const char *at, const char *end)
{
    for (const char *first = at; at < end;) {
        uint32_t c;
        const char *next = ff_decode(at, end, &c);
        bool is_letter = is_lower(c) || is_upper(c) || is_digit(c) || c == '_' ||
                         (c >= 0xC0 && c < 0x2000) || (c > 0x3000 && c < 0xFE00);
        if (!is_letter && (at == first || !c || c >= 0x80 || !strchr("-+#=:./", (int)c))) {
            break;
        }
        at = next;
    }
    return at;
}

static const char *after_bracket(const char *at, const char *end)
{
    at = ff_skip_blanks(at, end);
    return peek(at, end) == ']' ? at + 1 : NULL;
}

/* The value ends at the first quote that a `]` follows, so that bare quotes stay in it. An escaped
 * quote counts only if its line has no other, as in "C:\games\"]. */
static bool close_on_line(const char *at, const char *end, bool curled, TagText *tag)
{
    bool found = false;
    for (bool escaped = false; at < end && !is_line_break((unsigned char)*at);) {
        const char *quote_end = after_quote(at, end, curled);
        const char *tag_end = quote_end ? after_bracket(quote_end, end) : NULL;
        if (tag_end && !(escaped && found)) {
            tag->value = slice_between(tag->value.data, at);
            tag->end = tag_end;
            found = true;
            if (!escaped) {
                break;
            }
        }
        /* This quote opens another tag's value, which cannot lend this one its end. */
        if (found && quote_end && !escaped) {
            break;
        }
        escaped = !escaped && *at == '\\';
        uint32_t character;
        at = ff_decode(at, end, &character);
    }
    tag->horizon = found && tag->end > at ? tag->end : at;
    return found;
}

/* Where FEN4 may break its line, the lines may also have been doubled. */
static const char *next_line_of_value(const char *value, const char *line_end, const char *end)
{
    const char *last = slice_end(ff_trim(slice_between(value, line_end)));
    if (last > value && (last[-1] == '/' || last[-1] == '-')) {
        return ff_skip_spaces(line_end, end);
    }
    return ff_skip_blanks(skip_line_break(line_end, end), end);
}

/* A value may go on over lines, but not over a blank one or into another tag. */
static TagShape scan_quoted_value(const char *at, const char *end, bool curled, TagText *tag)
{
    tag->value.data = at;
    tag->quoted = true;
    if (close_on_line(at, end, curled, tag)) {
        return WHOLE_TAG;
    }
    const char *first_line_end = tag->horizon;
    for (;;) {
        at = next_line_of_value(at, tag->horizon, end);
        tag->horizon = at;
        if (at == end || *at == '[' || is_line_break((unsigned char)*at)) {
            break;
        }
        if (close_on_line(at, end, curled, tag)) {
            return WHOLE_TAG;
        }
    }
    tag->value = slice_between(tag->value.data, first_line_end);
    tag->end = first_line_end;
    return BROKEN_TAG;
}

static TagShape scan_bare_value(const char *at, const char *end, TagText *tag)
{
    const char *close = find_any(at, end, ']', '[', '\n', '\r');
    bool closed = peek(close, end) == ']';
    tag->value = ff_trim(slice_between(at, close));
    tag->end = tag->horizon = close + closed;
    return closed ? WHOLE_TAG : BROKEN_TAG;
}

TagId ff_tag_id(Slice name)
{
    char padded[8] = {0};
    if (name.length >= sizeof padded) {
        return quick_tag_id(name);
    }
    memcpy(padded, name.data, name.length);
    return quick_tag_id((Slice){padded, name.length});
}

TagShape ff_scan_any_tag(const char *at, const char *end, TagText *tag)
{
    bool has_bracket = peek(at, end) == '[';
    const char *name = ff_skip_blanks(at + has_bracket, end);
    const char *name_end = skip_name(name, end);
    const char *value = ff_skip_blanks(name_end, end);
    *tag = (TagText){slice_between(name, name_end),
                     {value, 0},
                     value,
                     value,
                     ff_tag_id(slice_between(name, name_end)),
                     false};
    if (name == name_end) {
        return has_bracket && value == end ? BROKEN_TAG : NOT_A_TAG;
    }

    const char *inside = after_quote(value, end, true);
    if (has_bracket) {
        return inside ? scan_quoted_value(inside, end, *value != '"', tag)
                      : scan_bare_value(value, end, tag);
    }
    if (!inside || is_digit((unsigned char)*name)) {
        return NOT_A_TAG;
    }
    tag->value.data = inside;
    tag->quoted = true;
    return close_on_line(inside, end, *value != '"', tag) ? WHOLE_TAG : NOT_A_TAG;
}
