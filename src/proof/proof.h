/* Who can still mate under the Laws of Chess, with the other side's help. */
#pragma once

#include "board8/variant8.h"

/* The variants with rules of their own are judged by their material alone. */
static inline bool is_provable(const VariantPosition8 *position)
{
    return !position->rules;
}

/* For FOURFOLD_NOBODY it asks about a mate by either side. `proof` needs no initial value, and its
 * size is left alone. False without memory. */
bool ff_prove(const Position8 *position, fourfold_player winner, uint32_t node_limit,
              fourfold_proof *proof);
/* What a game asks: whether that mate is proved impossible within a game's limit, which it never is
 * in a variant. False without memory. */
bool ff_rule_out_mate(const VariantPosition8 *position, fourfold_player winner, bool *is_ruled_out);
