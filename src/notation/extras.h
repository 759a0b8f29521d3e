/* The `{...}` block of FEN4: text <-> Extras. */
#pragma once

#include "model/setup.h"

/* Reads the block that opens at `*at` within `text`, and moves `*at` past it. On success the
 * extras are the caller's to release; on failure they are unchanged. */
fourfold_status ff_parse_extras(Slice text, const char **at, Extras *extras, fourfold_error *error);
/* Writes nothing, and returns false, if every extra is at its default. */
bool ff_write_extras(Writer *writer, const Extras *extras);

extern const char *const ff_label_names[LABEL_COUNT];
#define OLD_BASE_RANK_LABEL "pawnsBaseRank"
