/* The short cut for a plain move: its piece is found backwards from the target square. It keeps to
 * small tables, as the sliders' look-ups would mostly miss the cache in a replay. */
#pragma once

#include "board8/attacks8.h"
#include "board8/make8.h"
#include "replay/san_memo.h"

/* Those of the lowest and the highest of `pieces`, which is not empty, that see the square. */
ALWAYS_INLINE Bitboard unobstructed(Bitboard pieces, unsigned square, Bitboard occupied)
{
    unsigned low = lowest_bit(pieces);
    unsigned high = highest_bit(pieces);
    const Bitboard *between = ff_tables8.between[square];
    return (Bitboard) !(between[low] & occupied) << low | (Bitboard) !(between[high] & occupied)
                                                              << high;
}

/* Whether the king of the side that has just moved is attacked. */
ALWAYS_INLINE bool is_exposed(const Position8 *position, Colour colour)
{
    unsigned king = king_square(position, colour);
    Bitboard own_king = position->kings & position->colour[colour];
    Bitboard threats =
        ((ff_tables8.pawn_attacks[colour][king] & position->pawns) |
         (ff_tables8.king[king] & position->kings) | (ff_tables8.knight[king] & position->knights) |
         (ff_tables8.diagonal[king] & position->diagonal) |
         (ff_tables8.straight[king] & position->straight)) &
        position->colour[!colour];
    if (UNLIKELY(has_several(threats & (threats - 1))))
        return checkers8(position, colour);
    return unobstructed(threats | (own_king & -(Bitboard)!threats), king, occupied8(position)) &
           threats;
}

/* Plays the move, if just one piece fits and its king stays safe; or returns FOURFOLD_NO_MOVE. */
ALWAYS_INLINE Move play_quick_san(Position8 *restrict after, const Position8 *restrict before,
                                  Colour us, const SanMeaning *word)
{
    Bitboard own = before->colour[us];
    Bitboard enemy = before->colour[!us];
    Bitboard pieces = word->origins & own & before->sets[word->first_set] &
                      (before->sets[word->second_set] ^ (Bitboard)(int64_t)word->inverts_second);
    Bitboard barred = own | (enemy & (Bitboard)(int64_t)word->bars_enemy) |
                      (~enemy & (Bitboard)(int64_t)word->bars_empty);
    if (UNLIKELY(!pieces) || UNLIKELY(has_several(pieces & (pieces - 1)) | (barred & word->target)))
        return FOURFOLD_NO_MOVE;
    Bitboard origin = unobstructed(pieces, word->to, own | enemy);
    if (UNLIKELY(count_bits(origin) != 1))
        return FOURFOLD_NO_MOVE;
    bool is_double_step = lowest_bit(origin) == word->double_step_from;
    make_plain8(after, before, origin, word->to, word->kind, is_double_step, us);
    if (UNLIKELY(is_exposed(after, us)))
        return FOURFOLD_NO_MOVE;
    return new_move(lowest_bit(origin), word->to, word->kind, (MoveType)is_double_step);
}
