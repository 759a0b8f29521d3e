#include "base/buffer.h"

#include "base/plain.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

char *fourfold_buffer_reserve(fourfold_buffer *buffer, size_t count)
{
    enum { FIRST_CAPACITY = 256 };
    if (buffer->failed) {
        return NULL;
    }
    if (!buffer->data || count > buffer->capacity - buffer->length) {
        size_t needed = buffer->length + count;
        size_t capacity = buffer->capacity ? 2 * buffer->capacity : FIRST_CAPACITY;
        if (capacity < needed) {
            capacity = needed;
        }
        char *data =
            count <= SIZE_MAX / 2 - buffer->length ? realloc(buffer->data, capacity) : NULL;
        if (!data) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = data;
        buffer->capacity = capacity;
    }
    return buffer->data + buffer->length;
}

/* If `bytes` lie in the buffer, it grows by `most` now, and their new place is returned. */
static const char *outlast_growth(Buffer *buffer, const char *bytes, size_t most)
{
    uintptr_t offset = (uintptr_t)bytes - (uintptr_t)buffer->data;
    bool is_own = offset < buffer->capacity;
    return is_own && fourfold_buffer_reserve(buffer, most) ? buffer->data + offset : bytes;
}

void fourfold_buffer_append(fourfold_buffer *buffer, const void *bytes, size_t count)
{
    if (UNLIKELY(!has_room(buffer, count))) {
        bytes = outlast_growth(buffer, bytes, count);
    }
    buffer_add(buffer, bytes, count);
}

static const char *skip_ascii(const char *at, const char *end)
{
    /* Eight bytes at once, while none has its highest bit set. */
    while (end - at >= 8 && !(load_word(at) & 0x8080808080808080U)) {
        at += 8;
    }
    while (at < end && (unsigned char)*at < 0x80) {
        at++;
    }
    return at;
}

void fourfold_buffer_append_utf8(fourfold_buffer *buffer, const char *text, size_t length)
{
    if (!length) {
        return;
    }
    text = outlast_growth(buffer, text, 3 * length); /* a byte may become three */
    for (const char *at = text, *end = text + length; at < end;) {
        const char *other = skip_ascii(at, end);
        buffer_add(buffer, at, (size_t)(other - at));
        if (other == end) {
            break;
        }
        uint32_t character;
        at = ff_decode(other, end, &character);
        buffer_add_character(buffer, character);
    }
}

void fourfold_buffer_free(fourfold_buffer *buffer)
{
    if (!buffer) {
        return;
    }
    free(buffer->data);
    *buffer = (fourfold_buffer){0};
}

static NEVER_INLINE void add_any_string(Buffer *buffer, Slice text, bool escaped)
{
    for (const char *at = text.data, *end = slice_end(text); at < end;) {
        const char *run = at;
        at = skip_plain(at, end, '\\', '\\');
        buffer_add(buffer, run, (size_t)(at - run));
        if (at == end) {
            break;
        }

        uint32_t character = '\n';
        if (escaped && *at == '\\' && (peek(at + 1, end) == '"' || peek(at + 1, end) == '\\')) {
            at++;
        }
        at = *at == '\r' ? skip_line_break(at, end) : ff_decode(at, end, &character);
        buffer_add_character(buffer, character ? character : ff_printable(0));
    }
    buffer_add_char(buffer, '\0');
}

size_t ff_buffer_add_string(Buffer *buffer, Slice text, bool escaped)
{
    size_t offset = buffer->length;
    if (has_room(buffer, text.length + 1) && copy_if_plain(buffer->data + offset, text)) {
        buffer->data[offset + text.length] = '\0';
        buffer->length += text.length + 1;
    } else {
        add_any_string(buffer, text, escaped);
    }
    return offset;
}

void ff_buffer_add_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = fourfold_buffer_reserve(buffer, length + 1);
    if (room) {
        va_start(arguments, format);
        vsnprintf(room, length + 1, format, arguments);
        va_end(arguments);
        buffer->length += length;
    }
}
