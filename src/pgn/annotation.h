#pragma once

#include "fourfold.h"

/* Adds what the comment says in `[%clk]`, `[%emt]`, `[%eval]`, `clock=` or an engine's score.
 * What is malformed says nothing. An engine scores for the mover: `mover_sign` is 1 for White's
 * side, -1 for the other, and 0 where there is no mover or there are no two sides. */
void ff_read_annotation(const char *comment, int mover_sign, fourfold_annotation *annotation);
