/* What every part of this library includes. */
#ifndef ARCHIVE_COMMON_H
#define ARCHIVE_COMMON_H

#include "table/support.h"

#include <fourfold_archive.h>

#include <errno.h>
#include <string.h>

typedef struct Bytes {
    const char *data;
    size_t length;
} Bytes;

/* Fills `error`, if it is not NULL, from `errno`. Returns FOURFOLD_READ_FAILED. */
static inline fourfold_status fa_fail_system(fourfold_error *error)
{
    return ft_fail(error, FOURFOLD_READ_FAILED, "cannot be read: %s", strerror(errno));
}

#endif
