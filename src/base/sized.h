/* Records that begin with their size, as a caller built against any release may pass them. */
#pragma once

#include "base/error.h"

#include <string.h>

#define SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof(((type *)NULL)->field))

/* What a `size` of 0 stands for, where a call has no status to refuse it with: the fields that the
 * record has had in every release. */
#define FIRST_SIZE(record)                                                                         \
    _Generic(*(record), fourfold_reserves                                                          \
             : SIZE_THROUGH(fourfold_reserves, fields), fourfold_fields                            \
             : SIZE_THROUGH(fourfold_fields, points), fourfold_extras                              \
             : SIZE_THROUGH(fourfold_extras, std2pc), fourfold_state                               \
             : SIZE_THROUGH(fourfold_state, two_player), fourfold_annotation                       \
             : SIZE_THROUGH(fourfold_annotation, mate), fourfold_clocks                            \
             : SIZE_THROUGH(fourfold_clocks, moves_to_go), fourfold_proof                          \
             : SIZE_THROUGH(fourfold_proof, moves))

static inline size_t shared_size(size_t size, size_t first_size, size_t own_size)
{
    size = size ? size : first_size;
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

static inline fourfold_status read_options(void *own, size_t own_size, const void *given,
                                           fourfold_error *error)
{
    if (!given) {
        return FOURFOLD_OK;
    }
    uint32_t size;
    memcpy(&size, given, sizeof size);
    if (size == 0) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                    "the options' size is 0: declare them with FOURFOLD_INIT");
    }
    copy_fields(own, given, shared_size(size, 0, own_size));
    return FOURFOLD_OK;
}

/* In both, `own` holds the defaults, and `given` may be NULL. The first returns a status. */
#define READ_OPTIONS(own, given, error) read_options(own, sizeof *(own), given, error)
#define READ_SIZED(own, given)                                                                     \
    copy_fields(own, given,                                                                        \
                (given) ? shared_size((given)->size, FIRST_SIZE(own), sizeof *(own)) : 0)
#define WRITE_SIZED(given, own)                                                                    \
    copy_fields(given, own, shared_size((given)->size, FIRST_SIZE(given), sizeof *(own)))
