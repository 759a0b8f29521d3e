/* The tag `Variant`. */
#pragma once

#include "base/error.h"

/* FOURFOLD_DEFAULT_VARIANT for a game that is not judged. */
fourfold_variant ff_variant_named(Slice name);

static inline bool is_large_variant(fourfold_variant variant)
{
    return variant >= FOURFOLD_FFA;
}
