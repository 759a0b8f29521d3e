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
        /* Beyond ASCII, all but the blocks of punctuation, symbols and spaces. */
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

/* Whether `[Name ` stands from `bracket`, which may be NULL, up to `quote`. */
static bool opens_tag(const char *bracket, const char *quote)
{
    const char *name_end = bracket ? skip_name(bracket + 1, quote) : NULL;
    return bracket && name_end > bracket + 1 && name_end < quote &&
           ff_skip_blanks(name_end, quote) == quote;
}

/* The value ends at the first quote that a `]` follows, so that bare quotes stay in it. An escaped
 * quote counts only if its line has no other, as in "C:\games\"]. If none does, the tag's end is
 * where the line ends or another tag cuts it off. */
static bool close_on_line(const char *at, const char *end, bool curled, TagText *tag)
{
    bool found = false;
    const char *bracket = NULL;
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
        if (quote_end && !escaped && (found || opens_tag(bracket, at))) {
            break;
        }
        if (*at == '[' || quote_end) {
            bracket = quote_end ? NULL : at;
        }
        escaped = !escaped && *at == '\\';
        uint32_t character;
        at = ff_decode(at, end, &character);
    }
    if (!found) {
        tag->end = at < end && !is_line_break((unsigned char)*at) ? bracket : at;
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
static bool close_on_any_line(const char *at, const char *end, bool curled, TagText *tag,
                              const char **first_end)
{
    for (*first_end = NULL; !close_on_line(at, end, curled, tag);) {
        *first_end = *first_end ? *first_end : tag->end;
        if (tag->end < tag->horizon) {
            return false;
        }
        tag->horizon = at = next_line_of_value(at, tag->horizon, end);
        if (at == end || *at == '[' || is_line_break((unsigned char)*at)) {
            return false;
        }
    }
    return true;
}

/* A closing quote may be curled though the first is not, or be missing before a last `]`. */
static TagShape scan_quoted_value(const char *at, const char *end, bool curled, TagText *tag)
{
    tag->value.data = at;
    tag->quoted = true;
    const char *line_end;
    if (close_on_any_line(at, end, curled, tag, &line_end)) {
        return WHOLE_TAG;
    }
    const char *horizon = tag->horizon;
    bool is_closed = close_on_line(at, line_end, true, tag);
    tag->horizon = horizon;
    if (is_closed) {
        return WHOLE_TAG;
    }
    Slice rest = ff_trim(slice_between(at, line_end));
    is_closed = rest.length && slice_end(rest)[-1] == ']' && !memchr(rest.data, '"', rest.length);
    tag->end = is_closed ? slice_end(rest) : line_end;
    tag->value = slice_between(at, tag->end - is_closed);
    return is_closed ? WHOLE_TAG : UNCLOSED_TAG;
}

/* No quote follows the name. If one closes the tag all the same, either the first is missing or
 * something stands in its way. */
static TagShape scan_bare_value(const char *at, const char *end, TagText *tag)
{
    const char *stop = tag->horizon = find_any(at, end, '[', '[', '\n', '\r');
    const char *close = find_char(at, stop, ']');
    const char *first_quote = find_char(at, stop, '"');
    for (const char *quote = first_quote; quote < stop; quote = find_char(quote + 1, stop, '"')) {
        if (peek(quote + 1, stop) == ']') {
            tag->value = slice_between(at, quote);
            tag->end = quote + 2;
            tag->quoted = quote == first_quote && quote < close && at > slice_end(tag->name);
            return tag->quoted ? WHOLE_TAG : GARBLED_TAG;
        }
    }
    tag->value = ff_trim(slice_between(at, close));
    tag->end = close + (close < stop);
    if (!tag->name.length && at < stop) {
        return NOT_A_TAG;
    }
    return close < stop ? WHOLE_TAG : UNCLOSED_TAG;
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
    const char *inside = name < name_end ? after_quote(value, end, true) : NULL;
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
