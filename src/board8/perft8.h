/* Counting move paths, with the generator that everything else uses. */
#pragma once

#include "board8/position8.h"
#include "model/perft_table.h"

/* `depth` is at least 1. */
uint64_t ff_perft8(const Position8 *position, unsigned depth, const PerftJob *job);
