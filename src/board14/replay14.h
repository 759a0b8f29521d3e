/* The loop that plays a record's moves on the large board. */
#pragma once

#include "board14/position14.h"
#include "replay/replay.h"

/* Replays to the end or to an error that stops it, and leaves in `position` where the main
 * line stands. That position is remembered last. */
void ff_replay14(Replay *replay, Position14 *position);
