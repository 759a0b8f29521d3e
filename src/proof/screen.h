/* The proofs that are cheap enough to try on every game of an archive. */
#pragma once

#include "board8/position8.h"

/* True only if `winner` can never mate. It looks only at material, forced moves and locked pawns,
 * allocates nothing, and most often takes a few hundred instructions. */
bool ff_plainly_cannot_mate(const Position8 *position, Colour winner);
