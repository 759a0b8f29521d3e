#include "pen.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { ELLIPSIS = 0x2026 };

void ff_pen_put(fourfold_buffer *out, const char *text)
{
    fourfold_buffer_append(out, text, strlen(text));
}

void ff_pen_print(fourfold_buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = fourfold_buffer_reserve(out, length + 1);
    if (room != NULL) {
        va_start(arguments, format);
        vsnprintf(room, length + 1, format, arguments);
        va_end(arguments);
        out->length += length;
    }
}

static void put_utf8(fourfold_buffer *out, uint32_t character)
{
    char bytes[MAX_UTF8_BYTES];
    fourfold_buffer_append(out, bytes, ff_encode(character, bytes));
}

void ff_pen_character(fourfold_buffer *out, uint32_t character, Ink ink)
{
    bool forbidden_in_xml = character == 0xFFFE || character == 0xFFFF;
    if (is_control(character) || ff_is_invisible(character)) {
        ff_pen_put(out, " ");
    } else if (forbidden_in_xml || (ink == INK_ASCII && character >= 0x80)) {
        ff_pen_put(out, "?");
    } else if (ink == INK_XML && character < 0x80 && strchr("<>&\"", (int)character) != NULL) {
        ff_pen_print(out, "&#%d;", (int)character);
    } else {
        put_utf8(out, character);
    }
}

void ff_pen_label(fourfold_buffer *out, const char *text, size_t limit, Ink ink)
{
    const char *end = text + strlen(text);
    for (size_t count = 1; text < end; count++) {
        uint32_t character;
        text = ff_decode(text, end, &character);
        if (count == limit && text < end) {
            put_utf8(out, ink == INK_ASCII ? '~' : ELLIPSIS);
            break;
        }
        ff_pen_character(out, character, ink);
    }
}

fourfold_status ff_pen_finish(fourfold_buffer *out, size_t start)
{
    if (out->failed) {
        out->length = start;
        return FOURFOLD_NO_MEMORY;
    }
    return FOURFOLD_OK;
}
