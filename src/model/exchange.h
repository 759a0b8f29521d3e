/* What the two boards share in valuing a series of captures on one square. */
#pragma once

#include "fourfold.h"
#include "model/pieces.h"

/* What a piece is worth in play, in pawns. On the large board that is what its capture scores, but
 * a promoted queen is as strong as any other. */
ALWAYS_INLINE int32_t material14(Kind kind)
{
    return ff_kinds[kind == PROMOTED_QUEEN ? QUEEN : kind].points;
}

ALWAYS_INLINE int32_t material8(Kind kind)
{
    return ff_kinds[kind == BISHOP ? KNIGHT : kind].points;
}

/* Every capture but the first empties a square. */
enum { MAX_EXCHANGE = FOURFOLD_MAX_SQUARES + 1 };

/* From what each move of an exchange gains its own side: the value of the first, given that each
 * later one is played only if it pays. */
ALWAYS_INLINE int32_t exchange_value(const int32_t *gains, size_t count)
{
    int32_t value = 0;
    while (count-- > 0) {
        value = gains[count] - (value > 0 ? value : 0);
    }
    return value;
}
