/* A position as a line of EPD. */
#include "common.h"

#include <fourfold_rewriter.h>

enum { EPD_FIELDS = 4 };

/* The fields of a FEN that has been read are ASCII, so all else among them is some space. */
static const char *skip(const char *at, const char *end, bool spaces)
{
    while (at < end && (ft_is_space(*at) || *at & 0x80) == spaces) {
        at++;
    }
    return at;
}

/* A web page's no-break spaces would tie an opcode to its operand. */
static void break_spaces(fourfold_buffer *out, size_t start)
{
    size_t length = start;
    for (size_t i = start; i < out->length; i++) {
        bool ties = out->data[i] == '\xC2' && i + 1 < out->length && out->data[i + 1] == '\xA0';
        out->data[length++] = (char)(ties ? ' ' : out->data[i]);
        i += ties;
    }
    out->length = length;
}

static void append_operations(fourfold_buffer *out, const char *at, const char *end)
{
    at = skip(at, end, true);
    if (memchr(at, ',', (size_t)(skip(at, end, false) - at))) {
        return; /* a FEN4 has none */
    }
    for (size_t field = 0; at < end && (field < EPD_FIELDS || ft_is_digit(*at) || *at == '+');
         field++) {
        at = skip(skip(at, end, false), end, true);
    }
    while (end > at && ft_is_space(end[-1])) {
        end--;
    }
    fourfold_buffer_append(out, " ", at < end);
    size_t start = out->length;
    fourfold_buffer_append_utf8(out, at, (size_t)(end - at));
    break_spaces(out, start);
}

void fourfold_append_epd(fourfold_buffer *out, const fourfold_setup *setup, uint32_t fen_flags,
                         const char *source, size_t length)
{
    char fen[256];
    fourfold_setup_fen(setup, fen_flags, fen, sizeof fen);
    const char *end = fen + strlen(fen);
    size_t field = 0;
    for (const char *at = fen; at < end; field++) {
        const char *next = skip(skip(at, end, true), end, false);
        bool is_counter = field >= EPD_FIELDS && at + strspn(at, " 0123456789") >= next;
        fourfold_buffer_append(out, at, is_counter ? 0 : (size_t)(next - at));
        at = next;
    }
    append_operations(out, source, source + length);
}
