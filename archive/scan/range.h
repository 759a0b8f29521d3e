#ifndef ARCHIVE_RANGE_H
#define ARCHIVE_RANGE_H

#include "common.h"

typedef struct RangeEntry {
    fourfold_place place; /* of the byte that the input stands at */
    uint64_t shift;       /* from the input's offsets to those of `place` */
    uint64_t frame;       /* if offsets count only from the text of a frame: its first byte */
} RangeEntry;

/* Moves the input to where reading must begin. Games before the range may still come first. */
fourfold_status fa_range_enter(fourfold_input *input, const fourfold_range *range,
                               RangeEntry *entry, fourfold_error *error);

#endif
