/* The short cut for the commonest SAN: `e4`, `exd5`, `Nf3`, `Nbxd7+`. The word is taken apart
 * without branches, and its piece is found backwards from the target square. */
#pragma once

#include "board8/attacks8.h"
#include "board8/make8.h"

#define EVERY (~(Bitboard)0)

/* How to pick a kind's pieces from the position's sets, and what its target square may hold. */
static const struct {
    Bitboard inverts_second;
    Bitboard bars_enemy, bars_empty;
    uint8_t first_set, second_set, kind;
} QUICK_PATTERNS[] = {
    [PAWN_CAPTURE] = {0, 0, EVERY, 2, 2, PAWN},
    [PAWN] = {0, EVERY, 0, 2, 2, PAWN},
    [KNIGHT] = {0, 0, 0, 3, 3, KNIGHT},
    [BISHOP] = {EVERY, 0, 0, 4, 5, BISHOP},
    [ROOK] = {EVERY, 0, 0, 5, 4, ROOK},
    [QUEEN] = {0, 0, 0, 4, 5, QUEEN},
    [KING] = {0, 0, 0, 6, 6, KING},
};

#define HINTS(i) ['a' + (i)] = FILE_A << (i), ['1' + (i)] = RANK_1 << 8 * (i)

/* The squares that the character after a piece's letter allows; 0 stands for no character. */
static const Bitboard QUICK_HINTS[256] = {[0] = EVERY, HINTS(0), HINTS(1), HINTS(2), HINTS(3),
                                          HINTS(4),    HINTS(5), HINTS(6), HINTS(7)};

#undef HINTS
#undef EVERY

/* The move that the word names, if it has a common form and just one piece fits; the king's
 * safety is not looked at. Eight bytes can be read from the word's start. */
ALWAYS_INLINE Move quick_move8(const Position8 *position, Colour us, Slice word,
                               const uint8_t kinds[256])
{
    size_t length = word.length;
    if (UNLIKELY(length - 2 > 4))
        return FOURFOLD_NO_MOVE;
    uint64_t bytes = load_word(word.data);
    /* '+' and '#' differ in one bit. */
    length -= ((unsigned char)word.data[length - 1] | 8) == '+';
    uint64_t tail = bytes << (64 - 8 * length);
    unsigned rank = (unsigned)(tail >> 56) - '1';
    unsigned file = (unsigned)(tail >> 48 & 0xFF) - 'a';
    size_t captures = (tail >> 40 & 0xFF) == 'x';
    Kind letter = kinds[bytes & 0xFF];
    size_t has_letter = letter != NO_KIND;
    size_t hints = length - 2 - has_letter - captures;
    if (UNLIKELY(((file | rank) > 7) | (hints > 1) | (!has_letter & (hints != captures))))
        return FOURFOLD_NO_MOVE;

    unsigned to = 8 * rank + file;
    size_t index = letter + (!has_letter & !captures);
    Bitboard own = position->colour[us];
    Bitboard enemy = position->colour[!us];
    Bitboard reach = ff_tables8.knight[to] | diagonal_attacks(to, own | enemy) |
                     straight_attacks(to, own | enemy);
    Bitboard pieces =
        position->sets[QUICK_PATTERNS[index].first_set] &
        (position->sets[QUICK_PATTERNS[index].second_set] ^ QUICK_PATTERNS[index].inverts_second);
    Bitboard origins = ff_tables8.origins[us][index][to] &
                       QUICK_HINTS[bytes >> 8 * has_letter & 0xFF & -hints] & pieces & own & reach;
    Bitboard barred = own | (enemy & QUICK_PATTERNS[index].bars_enemy) |
                      (~enemy & QUICK_PATTERNS[index].bars_empty);
    if (UNLIKELY(!origins | has_several(origins) | (barred >> to & 1)))
        return FOURFOLD_NO_MOVE;
    unsigned from = lowest_bit(origins);
    MoveType type = (MoveType)((index == PAWN) & ((from ^ to) == 16));
    return new_move(from, to, QUICK_PATTERNS[index].kind, type);
}
