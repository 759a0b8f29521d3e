/* Inline short cuts to fourfold_buffer, which is also the core's growing array. */
#pragma once

#include "base/compiler.h"
#include "base/text.h"
#include "fourfold.h"

typedef fourfold_buffer Buffer;

static inline bool has_room(const Buffer *buffer, size_t size)
{
    return buffer->data && !buffer->failed && size <= buffer->capacity - buffer->length;
}

/* Adds `size` unset bytes and returns them, or NULL. They move when the buffer next grows. */
static inline void *buffer_extend(Buffer *buffer, size_t size)
{
    char *room = LIKELY(has_room(buffer, size)) ? buffer->data + buffer->length
                                                : fourfold_buffer_reserve(buffer, size);
    if (room) {
        buffer->length += size;
    }
    return room;
}

static inline void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    void *room = size ? buffer_extend(buffer, size) : NULL;
    if (room) {
        memcpy(room, bytes, size);
    }
}

static inline void buffer_add_char(Buffer *buffer, char c)
{
    buffer_add(buffer, &c, 1);
}

static inline void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_character(Buffer *buffer, uint32_t character)
{
    char bytes[MAX_UTF8_BYTES];
    buffer_add(buffer, bytes, ff_encode(character, bytes));
}

/* Empties the buffer and forgets a failure, but keeps the memory. */
static inline void buffer_clear(Buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
}

/* Makes room for `size` more bytes. A refusal leaves the buffer as it was, and usable. */
static inline bool buffer_ensure(Buffer *buffer, size_t size)
{
    bool granted = LIKELY(has_room(buffer, size)) || fourfold_buffer_reserve(buffer, size);
    buffer->failed = false;
    return granted;
}

/* Ends an output that began at `start`, and takes it back if memory ran out. */
static inline fourfold_status buffer_finish(Buffer *buffer, size_t start)
{
    if (!buffer->failed) {
        return FOURFOLD_OK;
    }
    buffer->length = start;
    return FOURFOLD_NO_MEMORY;
}

PRINTF_LIKE(2, 3) void ff_buffer_add_format(Buffer *buffer, const char *format, ...);
/* Adds text from a file as a C string in UTF-8, with line endings as LF and a picture for NUL.
 * With `escaped`, a backslash before a quote or a backslash is dropped. Returns its offset. */
size_t ff_buffer_add_string(Buffer *buffer, Slice text, bool escaped);
