/* Counting move paths under a variant's rules. A variant's file calls perft_by with its own table,
 * so that the compiler inlines its functions into the loop. */
#pragma once

#include "board8/variant8.h"

typedef uint64_t VariantPerft8(const VariantPosition8 *position, unsigned depth,
                               const PerftJob *job);

ALWAYS_INLINE size_t count_moves_by(const Rules8 *rules, const VariantPosition8 *position)
{
    if (own_outcome_by(rules, position).ending) {
        return 0;
    }
    if (rules->count_moves) {
        return rules->count_moves(position);
    }
    Move moves[MAX_MOVES8];
    return rules->legal_moves ? rules->legal_moves(position, moves)
                              : ff_count_moves8(&position->board);
}

/* `depth` is at least 1, and `deeper` is the function that this is inlined into. */
ALWAYS_INLINE uint64_t perft_by(const Rules8 *rules, VariantPerft8 *deeper,
                                const VariantPosition8 *position, unsigned depth,
                                const PerftJob *job)
{
    if (depth == 1 && !job->no_bulk) {
        return count_moves_by(rules, position);
    }
    uint64_t total = 0;
    PerftSlot slot = {0};
    if (job->table && depth > 1) {
        slot = perft_slot(job, ff_variant_key8(position), depth);
        if (perft_recall(slot, &total)) {
            return total;
        }
        total = 0;
    }
    Move moves[MAX_MOVES8];
    for (size_t i = legal_moves_by(rules, position, moves); i-- > 0;) {
        VariantPosition8 after;
        play_by(rules, &after, position, moves[i]);
        if (depth == 1) {
            keep_in_memory(&after);
            total++;
        } else if (depth == 2 && !job->no_bulk) {
            total += count_moves_by(rules, &after);
        } else {
            total = add_paths(total, deeper(&after, depth - 1, job));
        }
    }
    if (slot.entry) {
        perft_store(slot, total);
    }
    return total;
}
