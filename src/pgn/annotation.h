#pragma once

#include "base/error.h"

/* In milliseconds: the most that both formats read back. */
#define LONGEST_CLOCK INT64_C(999999999999)

/* Adds what the comment says in `[%clk]`, `[%emt]`, `[%eval]`, `clock=` or an engine's score.
 * What is malformed says nothing. An engine scores for the mover: `mover_sign` is 1 for White's
 * side, -1 for the other, and 0 where there is no mover or there are no two sides. */
void ff_read_annotation(const char *comment, int mover_sign, fourfold_annotation *annotation);
/* `[%clk 0:02:58.5]`, or PGN4's `clock=178500`. */
Phrase ff_clock_command(fourfold_board board, int64_t milliseconds);
/* `[%eval -0.31]` or `[%eval #4]`; empty if there is no score. */
Phrase ff_score_command(const fourfold_annotation *annotation);
