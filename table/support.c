#include "table/support.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A message may quote an argument or a member's name, which can hold any bytes. */
static void store_message(fourfold_error *error, const char *text)
{
    fourfold_buffer shown = {0};
    fourfold_buffer_append_visible(&shown, text, strlen(text), false);
    size_t length = ft_min(shown.length, sizeof error->message - 1);
    while (length > 0 && length < shown.length && fourfold_utf8_continues(shown.data[length])) {
        length--;
    }
    snprintf(error->message, sizeof error->message, "%.*s", (int)length, length ? shown.data : "");
    fourfold_buffer_free(&shown);
}

fourfold_status ft_fail(fourfold_error *error, fourfold_status code, const char *format, ...)
{
    if (error) {
        char text[2 * sizeof error->message];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(text, sizeof text, format, arguments);
        va_end(arguments);
        *error = (fourfold_error){.code = code};
        store_message(error, text);
    }
    return code;
}

fourfold_status ft_fail_as(fourfold_error *error, const fourfold_error *cause)
{
    if (error) {
        *error = *cause;
    }
    return cause->code;
}

fourfold_status ft_fail_memory(fourfold_error *error)
{
    static const fourfold_error cause = {.code = FOURFOLD_NO_MEMORY, .message = "out of memory"};
    return ft_fail_as(error, &cause);
}

char *ft_write_integer(char *into, int64_t value)
{
    if (value >= 0 && value < 1000) {
        /* Most are this small, and a branch on their length would often be mispredicted. */
        unsigned small = (unsigned)value;
        *into = (char)('0' + small / 100);
        into += small >= 100;
        *into = (char)('0' + small / 10 % 10);
        into += small >= 10;
        *into = (char)('0' + small % 10);
        return into + 1;
    }
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    char *end = into + 1 + (value < 0);
    for (uint64_t power = 10; power <= rest; power *= 10) {
        end++;
    }
    *into = '-';
    for (char *digit = end; rest; rest /= 10) {
        *--digit = (char)('0' + rest % 10);
    }
    return end;
}

void ft_append_integer(fourfold_buffer *out, int64_t value)
{
    char *into = ft_reserve(out, sizeof "-9223372036854775808");
    if (into) {
        out->length = (size_t)(ft_write_integer(into, value) - out->data);
    }
}

const char *ft_set_utf8(fourfold_buffer *buffer, const char *text)
{
    buffer->length = 0;
    fourfold_buffer_append_utf8(buffer, text, strlen(text));
    fourfold_buffer_append(buffer, "", 1);
    return buffer->failed ? NULL : buffer->data;
}
