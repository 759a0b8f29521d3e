/* Records that begin with their size, as a caller built against any release may pass them. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline size_t shared_size(const void *record, size_t own_size)
{
    uint32_t size;
    memcpy(&size, record, sizeof size);
    return size < own_size ? size : own_size;
}

/* Copies the fields that both know, but for the size. */
static inline void copy_fields(void *to, const void *from, size_t size)
{
    if (size > sizeof(uint32_t)) {
        memcpy((char *)to + sizeof(uint32_t), (const char *)from + sizeof(uint32_t),
               size - sizeof(uint32_t));
    }
}

/* `own` holds the defaults, and `given` may be NULL. */
#define READ_SIZED(own, given)                                                                     \
    copy_fields(own, given, (given) ? shared_size(given, sizeof *(own)) : 0)
#define WRITE_SIZED(given, own) copy_fields(given, own, shared_size(given, sizeof *(own)))
