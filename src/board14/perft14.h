/* Counting move paths, with the generator that everything else uses. */
#pragma once

#include "board14/position14.h"
#include "model/perft_table.h"

/* `depth` is at least 1. */
uint64_t ff_perft14(const Position14 *position, unsigned depth, const PerftJob *job);
