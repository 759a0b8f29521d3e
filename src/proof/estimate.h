/* How far a position seems to be from a helpmate. It only orders a search, and proves nothing. */
#pragma once

#include "board8/position8.h"

unsigned ff_estimate(const Position8 *position, Colour winner);
