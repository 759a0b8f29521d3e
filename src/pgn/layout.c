#include "pgn/layout.h"

#include "base/plain.h"

/* Control characters become pictures, and line breaks `line_break`, which may be 0 for nothing. */
static void add_printable(Buffer *out, Slice text, bool escapes, char line_break)
{
    for (const char *at = text.data, *end = slice_end(text); at < end;) {
        const char *run = at;
        at = skip_plain(at, end, '"', '\\');
        buffer_add(out, run, (size_t)(at - run));
        if (at == end) {
            break;
        }
        uint32_t character;
        at = ff_decode(at, end, &character);
        if (escapes && (character == '"' || character == '\\')) {
            buffer_add_char(out, '\\');
        }
        if (escapes && (character == '\v' || character == '\f' || character == 0x1A)) {
            /* These are read as spaces, and a picture would change what a FEN or a rule says. */
            buffer_add_char(out, ' ');
        } else if (!is_line_break(character)) {
            buffer_add_character(out, character == '\t' ? character : ff_printable(character));
        } else if (line_break) {
            buffer_add_char(out, line_break);
        }
    }
}

void ff_add_tag(Buffer *out, const char *name, const char *value, bool joins_lines)
{
    buffer_add_char(out, '[');
    buffer_add_text(out, name);
    buffer_add_text(out, " \"");
    Slice text = slice_of(value);
    if (has_room(out, text.length) && copy_if_plain(out->data + out->length, text)) {
        out->length += text.length;
    } else {
        add_printable(out, text, true, joins_lines ? 0 : ' ');
    }
    buffer_add_text(out, "\"]\n");
}

static bool is_gap(char c)
{
    return c == ' ' || c == '\t' || c == '\n';
}

static const char *end_of_word(const char *at)
{
    while (*at && !is_gap(*at)) {
        at++;
    }
    return at;
}

/* Readers expect a command such as `[%clk 0:03:00]` on one line, so its argument stays with it.
 * Returns that argument, or an empty slice at the end of any other word. */
static Slice argument_after(Slice word)
{
    const char *at = slice_end(word);
    if (word.data[0] != '[' || word.data[1] != '%' || at[-1] == ']') {
        return (Slice){at, 0};
    }
    while (is_gap(*at)) {
        at++;
    }
    return slice_between(at, end_of_word(at));
}

static size_t printed_length(const char *at, const char *end)
{
    size_t length = (size_t)(end - at);
    for (; at < end; at++) {
        if (UNLIKELY((unsigned char)*at < ' ' || *at == 0x7F)) {
            length += is_gap(*at) ? 0 : 2;
        } else if (UNLIKELY((unsigned char)*at == 0xC2)) {
            length += (unsigned char)at[1] < 0xA0;
        }
    }
    return length;
}

static void add_word(Layout *layout, Slice word, const char *opening, const char *closing)
{
    Buffer *out = layout->out;
    Slice argument = argument_after(word);
    size_t length = strlen(opening) + printed_length(word.data, slice_end(word));
    if (argument.length) {
        length += 1 + printed_length(argument.data, slice_end(argument));
    }
    make_room(layout, length + (*slice_end(argument) ? 0 : strlen(closing)));
    /* At the start of a line, readers take these for a tag or an escape. */
    if (out->length == layout->line_start && !*opening &&
        (*word.data == '[' || *word.data == '%')) {
        buffer_add_char(out, ' ');
    }
    buffer_add_text(out, opening);
    add_printable(out, word, false, ' ');
    buffer_add_text(out, *slice_end(word) ? "" : closing);
}

/* Whether plain text is one word, or one command with its argument. */
static bool is_unbreakable(Slice text)
{
    const char *space = strchr(text.data, ' ');
    return !space ||
           (starts_with(text.data, space, "[%") && space[-1] != ']' && !strchr(space + 1, ' '));
}

/* Plain text needs no look at its words if it fits on the line, or cannot be broken. */
ALWAYS_INLINE bool add_plain_comment(Layout *layout, Slice text, bool padded)
{
    Buffer *out = layout->out;
    size_t length = text.length + (padded ? 4 : 2);
    size_t used = out->length - layout->line_start;
    bool fits = used + !layout->glued + length <= layout->width;
    if (!text.length || !(has_room(out, 1 + length) || fourfold_buffer_reserve(out, 1 + length)) ||
        (!fits && (length > layout->width || !is_unbreakable(text)))) {
        return false;
    }
    /* It is written ahead, past the space or line break that make_room will add. */
    char *room = out->data + out->length + (used && (!fits || !layout->glued));
    room[1] = room[length - 2] = ' ';
    room[0] = '{';
    room[length - 1] = '}';
    if (!copy_if_plain(room + 1 + padded, text)) {
        return false;
    }
    make_room(layout, length);
    out->length += length;
    return true;
}

static NEVER_INLINE void add_any_comment(Layout *layout, const char *text, bool padded)
{
    /* Only a comment to the end of the line can hold this. */
    if (strchr(text, '}')) {
        add_token(layout, slice_of("; "));
        add_printable(layout->out, slice_of(text), false, ' ');
        end_line(layout);
        return;
    }
    const char *opening = padded ? "{ " : "{";
    const char *closing = padded ? " }" : "}";
    if (!*text) {
        add_token(layout, slice_of(padded ? "{ }" : "{}"));
    }
    for (; *text; opening = "") {
        const char *end = end_of_word(text);
        add_word(layout, slice_between(text, end), opening, closing);
        unsigned line_breaks = 0;
        for (text = end; is_gap(*text); text++) {
            line_breaks += *text == '\n';
        }
        if (line_breaks > 1) {
            buffer_add_text(layout->out, "\n\n");
            layout->line_start = layout->out->length;
        }
    }
}

void ff_add_comment(Layout *layout, const char *text, bool padded)
{
    if (!add_plain_comment(layout, slice_of(text), padded)) {
        add_any_comment(layout, text, padded);
    }
}

void ff_add_unwrapped_comment(Layout *layout, const char *text, bool padded)
{
    size_t width = layout->width;
    make_room(layout, strlen(text) + (padded ? 4 : 2));
    layout->glued = true;
    layout->width = SIZE_MAX / 2;
    ff_add_comment(layout, text, padded);
    layout->width = width;
}
