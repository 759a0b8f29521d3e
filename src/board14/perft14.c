#include "board14/perft14.h"

#include "board14/generate14.h"
#include "board14/key14.h"
#include "board14/one_piece14.h"
#include "board14/plies14.h"
#include "board14/recheck14.h"
#include "board14/reserves14.h"

/* A seat with no move is stalemated or mated first, and then another may have moves. */
static NEVER_INLINE size_t count_replies_on_copy(const Position14 *position, Move move)
{
    alignas(64) Position14 after;
    ff_make14(&after, position, move);
    size_t count = is_over14(&after) ? 0 : ff_count_moves14(&after, after.turn);
    if (LIKELY(count)) {
        return count;
    }
    ff_settle14(&after);
    return is_over14(&after) ? 0 : ff_count_moves14(&after, after.turn);
}

/* Whether the move only shifts a piece, and perhaps gives a right to take en passant. With
 * partners, a check has no effect before its victim's turn. */
ALWAYS_INLINE bool only_shifts(const Position14 *position, Move move)
{
    Watched watched = watched_on(position, move_from(move), move_to(move));
    return move_type(move) <= MOVE_DOUBLE_STEP && !move_kind(move) &&
           !position->cells[move_to(move)] && !(watched.castlers | watched.royals) &&
           (has_rule(position, RULE_PARTNERS) || !royals_to_recheck(position, move));
}

/* The last two plies, where nearly all the time goes. Most moves are made and undone in place. */
static NEVER_INLINE uint64_t count_replies(const Position14 *position, const Move *moves,
                                           size_t count)
{
    bool is_plain = !has_rule(position, RULE_TESTED_MOVES | RULE_MOVE_HOOKS | RULE_LIVES);
    bool gives_rights = has_rule(position, RULE_EN_PASSANT);
    alignas(64) Position14 after;
    copy_position14(&after, position);
    pass_turn(&after);
    uint64_t total = 0;
    for (const Move *move = moves; move < moves + count; move++) {
        size_t replies = 0;
        if (LIKELY(is_plain && only_shifts(position, *move))) {
            unsigned from = move_from(*move);
            unsigned to = move_to(*move);
            Cell cell = position->cells[from];
            set_en_passant(&after, position->turn, from, to,
                           (move_type(*move) == MOVE_DOUBLE_STEP) & gives_rights);
            shift_piece(&after, cell, from, to);
            replies = ff_count_moves14(&after, after.turn);
            shift_piece(&after, cell, to, from);
        }
        total += LIKELY(replies) ? replies : count_replies_on_copy(position, *move);
    }
    return total;
}

/* Few positions recur with four players, so a wait for memory at each would cost all that the table
 * saves. This starts to load the entries of all the next positions at once. */
static NEVER_INLINE void prefetch_entries(const Position14 *position, const Move *moves,
                                          size_t count, unsigned depth, const PerftJob *job)
{
    const PerftEntry *entries[FOURFOLD_MAX_MOVES];
    for (size_t i = 0; i < count; i++) {
        Position14 after;
        ff_make14(&after, position, moves[i]);
        entries[i] = perft_slot(job, ff_key14(&after), depth - 1).entry;
    }
    /* The waits overlap only if nothing comes between them. */
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(entries[i]);
    }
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
    if (depth == 3 && job->table) {
        prefetch_entries(position, moves, count, depth, job);
    }
    if (depth == 2 && !job->no_bulk && !has_rule(position, RULE_FORCED_EXITS)) {
        total += count_replies(position, moves, count);
    } else {
        for (size_t i = 0; i < count; i++) {
            alignas(64) Position14 after;
            ff_make14(&after, position, moves[i]);
            ff_settle14(&after);
            total = depth == 1 ? total + 1 : add_paths(total, ff_perft14(&after, depth - 1, job));
        }
    }
    if (slot.entry) {
        perft_store(slot, total);
    }
    return total;
}
