#include "text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void append_format_list(fourfold_buffer *out, const char *format, va_list values)
{
    enum { USUAL_ROOM = 512 };
    va_list again;
    va_copy(again, values);
    char *into = fourfold_buffer_reserve(out, USUAL_ROOM);
    int length = into ? vsnprintf(into, USUAL_ROOM, format, values) : -1;
    if (length >= USUAL_ROOM) {
        into = fourfold_buffer_reserve(out, (size_t)length + 1);
        length = into ? vsnprintf(into, (size_t)length + 1, format, again) : -1;
    }
    va_end(again);
    out->length += length > 0 ? (size_t)length : 0;
}

void append_format(fourfold_buffer *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    append_format_list(out, format, values);
    va_end(values);
}

bool parse_number(const char *text, uint64_t *number)
{
    if (!*text || text[strspn(text, "0123456789")] != '\0') {
        return false;
    }
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0;
}

const char *next_word(const char **cursor, const char *separators, int *length)
{
    const char *word = *cursor + strspn(*cursor, separators);
    *length = (int)strcspn(word, separators);
    *cursor = word + *length;
    return *length > 0 ? word : NULL;
}

void append_list(fourfold_buffer *out, const char *words, const char *last_separator)
{
    int length = 0;
    const char *separator = "";
    for (const char *word = NULL; (word = next_word(&words, " ", &length)) != NULL;) {
        bool is_last = words[strspn(words, " ")] == '\0';
        append_format(out, "%s%.*s", is_last && *separator ? last_separator : separator, length,
                      word);
        separator = ", ";
    }
}

const char *as_string(fourfold_buffer *buffer)
{
    char *end = fourfold_buffer_reserve(buffer, 1);
    if (end == NULL) {
        return "";
    }
    *end = '\0';
    return buffer->data;
}
