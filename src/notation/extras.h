/* The `{...}` block of FEN4: text <-> Extras. */
#pragma once

#include "model/setup.h"

/* Reads the block that opens at `*at` within `text`, and moves `*at` past it. On success the
 * extras are the caller's to release; on failure they are unchanged. */
fourfold_status ff_parse_extras(Slice text, const char **at, Extras *extras, fourfold_error *error);
/* Writes nothing, and returns false, if every extra is at its default. */
bool ff_write_extras(Writer *writer, const Extras *extras);

/* The text of the label's value; empty if it is not given. */
Slice ff_reserve_value(const Extras *extras, ReserveLabel label);

extern const char *const ff_label_names[LABEL_COUNT];
extern const char *const ff_reserve_label_names[RESERVE_LABEL_COUNT];
extern const char *const ff_stage_names[]; /* by Stage: the step that comes next */
#define OLD_BASE_RANK_LABEL "pawnsBaseRank"
