/* Starting to read in the middle of a file. */
#ifndef ARCHIVE_RANGE_H
#define ARCHIVE_RANGE_H

#include "common.h"

/* Moves the input to a game that begins no later than the range, and gives that place for the
 * reader; all zeros if reading must begin at the first byte. */
fourfold_status fa_range_enter(fourfold_input *input, const fourfold_range *range,
                               fourfold_place *start, fourfold_error *error);

#endif
