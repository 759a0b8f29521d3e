/* Counting move paths, with the generator that everything else uses. */
#pragma once

#include "board8/variant8.h"

/* `depth` is at least 1. */
uint64_t ff_perft8(const VariantPosition8 *position, unsigned depth, const PerftJob *job);
