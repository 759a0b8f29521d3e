#include "board14/perft14.h"

#include "board14/generate14.h"
#include "board14/key14.h"
#include "board14/make14.h"
#include "board14/plies14.h"
#include "board14/reserves14.h"

/* A seat with no move is stalemated or mated first, and then another may have moves. */
static uint64_t count_after_settling(Position14 *position)
{
    size_t count = is_over14(position) ? 0 : ff_count_moves14(position, position->turn);
    if (LIKELY(count)) {
        return count;
    }
    ff_settle14(position);
    return is_over14(position) ? 0 : ff_count_moves14(position, position->turn);
}

/* The paths after one step of a turn that may have several. The depth counts whole turns. */
// NOLINTNEXTLINE(misc-no-recursion): a turn has at most MOST_STEPS
static NEVER_INLINE uint64_t count_after_step(const Position14 *position, Move step, unsigned depth,
                                              const PerftJob *job)
{
    bool ends_turn = move_type(step) == MOVE_DUCK ||
                     (move_type(step) != MOVE_SPELL && !has_rule(position, RULE_DUCK));
    if (depth == 1 && ends_turn && !job->no_bulk) {
        return 1;
    }
    Position14 after;
    ff_make14(&after, position, step);
    ff_settle14(&after);
    depth -= !is_mid_turn(&after);
    return depth ? ff_perft14(&after, depth, job) : 1;
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is at most FOURFOLD_MAX_PERFT_DEPTH
uint64_t ff_perft14(const Position14 *position, unsigned depth, const PerftJob *job)
{
    if (is_over14(position)) {
        return 0;
    }
    uint64_t total = 0;
    PerftSlot slot = {0};
    if (job->table && depth > 1) {
        slot = perft_slot(job, ff_key14(position), depth);
        if (perft_recall(slot, &total)) {
            return total;
        }
        total = 0;
    }

    Move moves[FOURFOLD_MAX_MOVES];
    size_t count = ff_legal_moves14(position, position->turn, moves);
    for (; UNLIKELY(has_rule(position, RULE_STAGES)) && count; count--) {
        total = add_paths(total, count_after_step(position, moves[count - 1], depth, job));
    }
    if (depth == 1 && !job->no_bulk) {
        return total + count;
    }
    bool counts_replies = depth == 2 && !job->no_bulk && !has_rule(position, RULE_FORCED_EXITS);
    for (size_t i = 0; i < count; i++) {
        alignas(64) Position14 after;
        ff_make14(&after, position, moves[i]);
        if (counts_replies) {
            total += count_after_settling(&after);
        } else {
            ff_settle14(&after);
            total = depth == 1 ? total + 1 : add_paths(total, ff_perft14(&after, depth - 1, job));
        }
    }
    if (slot.entry) {
        perft_store(slot, total);
    }
    return total;
}
