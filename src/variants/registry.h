/* Finding a variant by its number, its name or what it is like. */
#pragma once

#include "base/error.h"
#include "model/variant.h"

enum {
#define VARIANT(name) PLACE_OF_##name,
#include "variants/list.h"
#undef VARIANT
    VARIANT_COUNT
};

/* Variant number N is at N - 1. */
extern HIDDEN const Variant *const ff_variants[VARIANT_COUNT];

/* NULL if there is none. */
static inline const Variant *variant_numbered(fourfold_variant number)
{
    return number >= 1 && number <= VARIANT_COUNT ? ff_variants[number - 1] : NULL;
}

static inline bool is_large_variant(fourfold_variant number)
{
    return variant_numbered(number) && variant_numbered(number)->board == FOURFOLD_BOARD_14;
}

/* The variant that is played on the board when none is named. */
const Variant *ff_default_variant(fourfold_board board);
/* The variant that has the Laws of Chess and castles in this way. */
const Variant *ff_ordinary_variant(bool castles_onto_rook);
/* FOURFOLD_DEFAULT_VARIANT for a game that is not judged. */
fourfold_variant ff_variant_named(Slice name);
