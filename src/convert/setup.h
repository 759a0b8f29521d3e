/* Putting an ordinary two-player position on the other board. */
#pragma once

#include "api/setup.h"

/* The result borrows no strings. */
fourfold_status ff_convert_setup(const fourfold_setup *setup, fourfold_setup *converted,
                                 fourfold_error *error);
