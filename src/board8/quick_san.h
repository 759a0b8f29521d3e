/* The short cut for a plain move: its piece is found backwards from the target square. It keeps to
 * small tables, as the sliders' look-ups would mostly miss the cache in a replay. */
#pragma once

#include "board8/attacks8.h"
#include "board8/make8.h"
#include "board8/san_memo.h"

/* The piece that could make the move if no king mattered; nothing unless there is just one,
 * and the word is right about capturing. */
ALWAYS_INLINE Bitboard find_quick_origin(const Position8 *before, Colour us, const SanMeaning *word)
{
    Bitboard own = before->colour[us];
    Bitboard enemy = before->colour[!us];
    /* The word's flags are 0 or -1, and widen to masks of no square or of all. */
    Bitboard origin = word->origins[us] & own & before->sets[word->first_set] &
                      (before->sets[word->second_set] ^ (Bitboard)(int64_t)word->inverts_second);
    if (UNLIKELY(count_bits(origin) != 1)) {
        origin = unobstructed(origin, word->to, own | enemy);
        if (count_bits(origin) != 1) {
            return 0;
        }
    }
    unsigned from = lowest_bit(origin);
    Bitboard barred = own | (enemy ^ (Bitboard)(int64_t)word->captures);
    if (UNLIKELY((barred & bit(word->to)) | (ff_tables8.between[word->to][from] & (own | enemy)))) {
        return 0;
    }
    return origin;
}

ALWAYS_INLINE bool is_double_step(Bitboard origin, const SanMeaning *word)
{
    /* One comparison asks for both the kind and the two ranks. */
    return (word->kind << 6 | (lowest_bit(origin) ^ word->to)) == (PAWN << 6 | 16);
}

ALWAYS_INLINE Move quick_move(Bitboard origin, const SanMeaning *word)
{
    Move move =
        new_move(lowest_bit(origin), word->to, word->kind, (MoveType)is_double_step(origin, word));
    /* Knowing this, the compiler builds no move for a caller that only tests it. */
    if (move == FOURFOLD_NO_MOVE) {
        __builtin_unreachable();
    }
    return move;
}

/* Plays the move, if just one piece fits and its king stays safe; or returns FOURFOLD_NO_MOVE. */
ALWAYS_INLINE Move play_quick_san(Position8 *restrict after, const Position8 *restrict before,
                                  Colour us, const SanMeaning *word)
{
    Bitboard origin = find_quick_origin(before, us, word);
    if (UNLIKELY(!origin)) {
        return FOURFOLD_NO_MOVE;
    }
    /* The king is looked at in `before`, so as not to wait for `after` to be written. */
    Bitboard target = bit(word->to);
    Bitboard king = before->kings & before->colour[us];
    if (UNLIKELY(is_attacked8(before, lowest_bit(king == origin ? target : king), us,
                              before->colour[!us] & ~target,
                              (occupied8(before) ^ origin) | target))) {
        return FOURFOLD_NO_MOVE;
    }
    count_plain_ply8(after, before, (uint32_t)word->is_reversible, word->to,
                     is_double_step(origin, word));
    replace_pieces(after, before, origin | target, target, us, word->kind);
    return quick_move(origin, word);
}
