#include "pen.h"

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
    static const uint8_t lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    uint8_t bytes[4];
    for (size_t i = tail; i > 0; i--, character >>= 6) {
        bytes[i] = 0x80 | (character & 0x3F);
    }
    bytes[0] = lead[tail] | character;
    fourfold_buffer_append(out, bytes, tail + 1);
}

/* Reads one character of valid UTF-8, and moves past it. */
static uint32_t take_utf8(const char **cursor)
{
    uint32_t character = (uint8_t)(*cursor)[0];
    int tail = (character >= 0xC0) + (character >= 0xE0) + (character >= 0xF0);
    character &= tail == 0 ? 0x7F : 0x3F >> tail;
    for (int i = 1; i <= tail; i++) {
        character = character << 6 | ((*cursor)[i] & 0x3F);
    }
    *cursor += tail + 1;
    return character;
}

void ff_pen_character(fourfold_buffer *out, uint32_t character, Ink ink)
{
    bool forbidden_in_xml = character == 0xFFFE || character == 0xFFFF;
    if (character < ' ' || (character >= 0x7F && character < 0xA0)) {
        ff_pen_put(out, " ");
    } else if (forbidden_in_xml || (ink == INK_ASCII && character >= 0x80)) {
        ff_pen_put(out, "?");
    } else if (ink == INK_XML && character < 0x80 && strchr("<>&\"", (int)character) != NULL) {
        ff_pen_print(out, "&#%d;", (int)character);
    } else {
        put_utf8(out, character);
    }
}

static size_t count_characters(const fourfold_buffer *text)
{
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++) {
        count += (text->data[i] & 0xC0) != 0x80;
    }
    return count;
}

void ff_pen_label(fourfold_buffer *out, const char *text, size_t limit, Ink ink)
{
    fourfold_buffer valid = {0};
    fourfold_buffer_append_utf8(&valid, text, strlen(text));
    out->failed |= valid.failed;
    size_t count = valid.failed ? 0 : count_characters(&valid);
    size_t kept = count > limit ? limit - 1 : count;
    const char *cursor = valid.data;
    for (size_t i = 0; i < kept; i++) {
        ff_pen_character(out, take_utf8(&cursor), ink);
    }
    if (kept < count) {
        put_utf8(out, ink == INK_ASCII ? '~' : ELLIPSIS);
    }
    fourfold_buffer_free(&valid);
}

fourfold_status ff_pen_finish(fourfold_buffer *out, size_t start)
{
    if (out->failed) {
        out->length = start;
        return FOURFOLD_NO_MEMORY;
    }
    return FOURFOLD_OK;
}
