/* The hot loops of one variant. Its file includes this, and defines RULES with OWN_LOOPS among the
 * fields. The table is a constant here, so the compiler inlines its functions into the loops. */
#pragma once

#include "board8/generate8.h"
#include "board8/match8.h"
#include "board8/quick_san.h"
#include "board8/variant8.h"

static const Rules8 RULES;

#define OWN_LOOPS .perft = own_perft, .play_word = play_own_word

/* Defines `legal_moves` and `count_moves` from a function that adds one colour's moves to a sink.
 */
#define DEFINE_GENERATOR(add_moves)                                                                \
    ALWAYS_INLINE size_t generate(const VariantPosition8 *position, bool counting, Move *moves)    \
    {                                                                                              \
        Sink8 sink = {.counting = counting};                                                       \
        sink.moves = moves;                                                                        \
        if (turn8(&position->board) == WHITE) {                                                    \
            add_moves(&sink, position, WHITE);                                                     \
        } else {                                                                                   \
            add_moves(&sink, position, BLACK);                                                     \
        }                                                                                          \
        return sink.count;                                                                         \
    }                                                                                              \
    static size_t legal_moves(const VariantPosition8 *position, Move *moves)                       \
    {                                                                                              \
        return generate(position, false, moves);                                                   \
    }                                                                                              \
    static size_t count_moves(const VariantPosition8 *position)                                    \
    {                                                                                              \
        return generate(position, true, NULL);                                                     \
    }

ALWAYS_INLINE Movers8 all_movers(const Position8 *position, Colour us)
{
    return movers_among(
        (Movers8){position->pawns, position->knights, position->diagonal, position->straight},
        position->colour[us]);
}

/* For a side whose king, if it has one, need not be kept safe. */
ALWAYS_INLINE Sides8 sides_without_king(const Position8 *position, Colour us)
{
    return (Sides8){position->colour[us], position->colour[!us], occupied8(position), 0};
}

ALWAYS_INLINE void add_untested_en_passant(Sink8 *sink, const Position8 *position, Colour us)
{
    for (Bitboard left = en_passant_takers8(position, us); UNLIKELY(left); left &= left - 1) {
        emit8(sink, new_move(lowest_bit(left), position->en_passant, PAWN, MOVE_EN_PASSANT));
    }
}

/* The square of the piece that was taken, or none. */
ALWAYS_INLINE Bitboard captured(const Position8 *before, const Position8 *after)
{
    return before->colour[turn8(after)] & ~after->colour[turn8(after)];
}

ALWAYS_INLINE Outcome8 won_if(bool has_ended, fourfold_ending ending, Colour winner)
{
    return has_ended ? (Outcome8){ending, 1U << winner} : (Outcome8){FOURFOLD_CONTINUE, 0};
}

static inline bool can_always_win(const VariantPosition8 *position, Colour colour)
{
    (void)position;
    (void)colour;
    return true;
}

ALWAYS_INLINE size_t count_own_moves(const VariantPosition8 *position)
{
    if (own_outcome_by(&RULES, position).ending) {
        return 0;
    }
    return RULES.count_moves ? RULES.count_moves(position) : ff_count_moves8(&position->board);
}

/* `depth` is at least 1. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is at most FOURFOLD_MAX_PERFT_DEPTH
static uint64_t own_perft(const VariantPosition8 *position, unsigned depth, const PerftJob *job)
{
    if (depth == 1 && !job->no_bulk) {
        return count_own_moves(position);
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
    for (size_t i = legal_moves_by(&RULES, position, moves); i-- > 0;) {
        VariantPosition8 after;
        play_by(&RULES, &after, position, moves[i]);
        if (depth == 1) {
            keep_in_memory(&after);
            total++;
        } else if (depth == 2 && !job->no_bulk) {
            total += count_own_moves(&after);
        } else {
            total = add_paths(total, own_perft(&after, depth - 1, job));
        }
    }
    if (slot.entry) {
        perft_store(slot, total);
    }
    return total;
}

static NEVER_INLINE Move find_own_castling(const VariantPosition8 *position, Wing wing)
{
    /* Drops change nothing about castling, and make a long list. */
    if (RULES.has_pockets) {
        return ff_legal_castling8(&position->board, wing == KINGSIDE);
    }
    Move moves[MAX_MOVES8];
    for (size_t i = legal_moves_by(&RULES, position, moves); i-- > 0;) {
        if (is_castling(moves[i]) && is_kingside(moves[i]) == (wing == KINGSIDE)) {
            return moves[i];
        }
    }
    return FOURFOLD_NO_MOVE;
}

/* Plays the move, if it is plain to see and legal; or returns FOURFOLD_NO_MOVE. */
static __attribute__((flatten)) Move
play_own_word(VariantPosition8 *after, const VariantPosition8 *before, const SanMeaning *word)
{
    if (own_outcome_by(&RULES, before).ending) {
        return FOURFOLD_NO_MOVE;
    }
    Move move = FOURFOLD_NO_MOVE;
    Bitboard origin = find_quick_origin(&before->board, turn8(&before->board), word);
    if (origin) {
        move = quick_move(origin, word);
    } else if (RULES.has_pockets && word->is_drop) {
        move = new_move(word->to, word->to, word->kind, MOVE_DROP);
    } else if (word->castling == NO_WING ||
               !(move = find_own_castling(before, (Wing)word->castling))) {
        return FOURFOLD_NO_MOVE;
    }
    play_by(&RULES, after, before, move);
    return is_castling(move) || is_allowed_by(&RULES, before, move, after) ? move
                                                                           : FOURFOLD_NO_MOVE;
}
