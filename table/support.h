/* Errors, numbers and buffers, for this library and for archive/. */
#ifndef TABLE_SUPPORT_H
#define TABLE_SUPPORT_H

#include <fourfold_table.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Each fills `error`, if it is not NULL, and returns its code. */
fourfold_status ft_fail(fourfold_error *error, fourfold_status code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
fourfold_status ft_fail_memory(fourfold_error *error);
fourfold_status ft_fail_as(fourfold_error *error, const fourfold_error *cause);

static inline size_t ft_min(uint64_t a, uint64_t b)
{
    return (size_t)(a < b ? a : b);
}

static inline bool ft_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ft_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* The end of the main line. */
static inline fourfold_node ft_last_ply(const fourfold_tree *tree)
{
    fourfold_node last = FOURFOLD_ROOT;
    while (fourfold_tree_next(tree, last)) {
        last = fourfold_tree_next(tree, last);
    }
    return last;
}

/* Room for `count` more bytes, without a call if there is room already. */
static inline char *ft_reserve(fourfold_buffer *buffer, size_t count)
{
    return buffer->capacity - buffer->length > count && !buffer->failed
               ? buffer->data + buffer->length
               : fourfold_buffer_reserve(buffer, count);
}

/* An integer in decimal. The first returns its end. */
char *ft_write_integer(char *into, int64_t value);
void ft_append_integer(fourfold_buffer *out, int64_t value);

/* Makes `buffer` hold the text as valid UTF-8 with a closing NUL; NULL if memory ran out. */
const char *ft_set_utf8(fourfold_buffer *buffer, const char *text);

#endif
