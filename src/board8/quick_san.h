/* The short cut for a plain move: its piece is found backwards from the target square. It keeps to
 * small tables, as the sliders' look-ups would mostly miss the cache in a replay. */
#pragma once

#include "board8/attacks8.h"
#include "board8/make8.h"
#include "board8/san_memo.h"

/* The piece that could make the move if no king mattered; nothing unless there is just one. */
ALWAYS_INLINE Bitboard find_quick_origin(const Position8 *before, Colour us, const SanMeaning *word)
{
    Bitboard own = before->colour[us];
    Bitboard enemy = before->colour[!us];
    /* The word's flags are 0 or -1, and widen to masks of no square or of all. */
    Bitboard origin = word->origins & own & before->sets[word->first_set] &
                      (before->sets[word->second_set] ^ (Bitboard)(int64_t)word->inverts_second);
    if (UNLIKELY(count_bits(origin) != 1)) {
        origin = unobstructed(origin, word->to, own | enemy);
        if (count_bits(origin) != 1) {
            return 0;
        }
    }
    unsigned from = lowest_bit(origin);
    Bitboard barred = own | (enemy & (Bitboard)(int64_t)word->bars_enemy) |
                      (~enemy & (Bitboard)(int64_t)word->bars_empty);
    if (UNLIKELY((barred & bit(word->to)) | (ff_tables8.between[word->to][from] & (own | enemy)))) {
        return 0;
    }
    return origin;
}

ALWAYS_INLINE Move quick_move(Bitboard origin, const SanMeaning *word)
{
    unsigned from = lowest_bit(origin);
    return new_move(from, word->to, word->kind, (MoveType)(from == word->double_step_from));
}

/* Plays the move, if just one piece fits and its king stays safe; or returns FOURFOLD_NO_MOVE. */
ALWAYS_INLINE Move play_quick_san(Position8 *restrict after, const Position8 *restrict before,
                                  Colour us, const SanMeaning *word)
{
    Bitboard origin = find_quick_origin(before, us, word);
    if (UNLIKELY(!origin)) {
        return FOURFOLD_NO_MOVE;
    }
    make_plain8(after, before, origin, word->to, word->kind,
                lowest_bit(origin) == word->double_step_from, us);
    return UNLIKELY(is_in_check8(after, us)) ? FOURFOLD_NO_MOVE : quick_move(origin, word);
}
