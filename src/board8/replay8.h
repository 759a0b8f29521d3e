/* The loop that plays a record's moves on the small board. */
#pragma once

#include "board8/variant8.h"
#include "replay/replay.h"

enum { PLIES_TO_FIVEFOLD = 16 };

/* Replays to the end or to an error that stops it, and leaves in `position` where the main
 * line stands. That position is remembered last. */
void ff_replay8(Replay *replay, VariantPosition8 *position);
/* Its part for a position that has rules of its own. */
void ff_variant_replay8(Replay *replay, VariantPosition8 *position);
