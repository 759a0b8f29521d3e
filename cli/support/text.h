/* Reading and building text. A failure to append shows in the buffer's `failed`. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <fourfold.h>
#include <stdarg.h>

void append_format(fourfold_buffer *out, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void append_format_list(fourfold_buffer *out, const char *format, va_list values)
    __attribute__((format(printf, 2, 0)));
/* Appends "a b c" as "a, b or c", if the last separator is " or ". */
void append_list(fourfold_buffer *out, const char *words, const char *last_separator);
/* The buffer's text with a closing NUL, until it changes; "" if memory ran out. */
const char *as_string(fourfold_buffer *buffer);

/* Returns the next word and moves the cursor past it, or returns NULL. */
const char *next_word(const char **cursor, const char *separators, int *length);
/* Reads decimal digits and nothing else. */
bool parse_number(const char *text, uint64_t *number);

#endif
