/* The short cut for the commonest SAN: `e4`, `exd5`, `Nf3`, `Nbxd7+`. The word is taken apart
 * without branches, and its piece is found backwards from the target square. */
#pragma once

#include "board8/attacks8.h"
#include "board8/make8.h"

#define EVERY (~(Bitboard)0)

/* How to pick a kind's pieces from the position's sets, and what its target square may hold. */
typedef struct {
    Bitboard inverts_second;
    Bitboard bars_enemy, bars_empty;
    uint8_t first_set, second_set, kind;
} QuickPattern;

static const QuickPattern QUICK_PATTERNS[8] = {
    [PAWN_CAPTURE] = {0, 0, EVERY, 2, 2, PAWN},
    [PAWN] = {0, EVERY, 0, 2, 2, PAWN},
    [KNIGHT] = {0, 0, 0, 3, 3, KNIGHT},
    [BISHOP] = {EVERY, 0, 0, 4, 5, BISHOP},
    [ROOK] = {EVERY, 0, 0, 5, 4, ROOK},
    [QUEEN] = {0, 0, 0, 4, 5, QUEEN},
    [KING] = {0, 0, 0, 6, 6, KING},
};

/* By the piece's letter, and the number of characters between it and the square. The tables have
 * no origins for the last pattern. */
static const uint8_t QUICK_PATTERN_NUMBERS[KING + 1][4] = {
    [NO_KIND] = {PAWN, 7, PAWN_CAPTURE}, [KNIGHT] = {KNIGHT, KNIGHT, KNIGHT},
    [BISHOP] = {BISHOP, BISHOP, BISHOP}, [ROOK] = {ROOK, ROOK, ROOK},
    [QUEEN] = {QUEEN, QUEEN, QUEEN},     [KING] = {KING, KING, KING},
};

#define ANY_FILE(i) ['a' + (i)] = EVERY
#define HINT(i) ['a' + (i)] = FILE_A << (i), ['1' + (i)] = RANK_1 << 8 * (i)
#define EIGHT(each) each(0), each(1), each(2), each(3), each(4), each(5), each(6), each(7)

/* The origins that a word allows: by that same number, and the first character after the letter. */
static const Bitboard QUICK_HINTS[3][256] = {
    {EIGHT(ANY_FILE)}, {EIGHT(HINT), ['x'] = EVERY}, {EIGHT(HINT)}};

#undef EIGHT
#undef HINT
#undef ANY_FILE
#undef EVERY

/* Plays the word's move, if it has a common form and just one piece fits; the king's safety is not
 * looked at. Returns the move, or FOURFOLD_NO_MOVE. */
ALWAYS_INLINE Move play_quick_san(Position8 *restrict after, const Position8 *restrict before,
                                  Colour us, Slice word, const uint8_t kinds[256])
{
    const unsigned char *text = (const unsigned char *)word.data;
    size_t letter = kinds[text[0]];
    if (UNLIKELY(word.length - 2 > 4))
        return FOURFOLD_NO_MOVE;
    /* '+' and '#' differ in one bit. */
    const unsigned char *square = text + word.length - 2 - ((text[word.length - 1] | 8) == '+');
    text += letter != NO_KIND;
    size_t middle = (size_t)(square - text);
    if (UNLIKELY(middle > 2))
        return FOURFOLD_NO_MOVE;
    size_t file = square[0] - (size_t)'a';
    size_t rank = square[1] - (size_t)'1';
    if (UNLIKELY((file | rank | ((text[1] ^ (size_t)'x') << 3 & -(middle / 2))) > 7))
        return FOURFOLD_NO_MOVE;

    size_t to = 8 * rank + file;
    size_t number = QUICK_PATTERN_NUMBERS[letter][middle];
    const QuickPattern *pattern = &QUICK_PATTERNS[number];
    Bitboard origins = ff_tables8.origins[us][number][to];
    Bitboard own = before->colour[us];
    Bitboard enemy = before->colour[!us];
    /* Blockers off the piece's own lines are left out, which keeps the look-ups in the cache. */
    Bitboard blockers = (own | enemy) & origins;
    origins &= QUICK_HINTS[middle][text[0]] & own & before->sets[pattern->first_set] &
               (before->sets[pattern->second_set] ^ pattern->inverts_second);
    origins &= ff_tables8.knight[to] | diagonal_attacks((unsigned)to, blockers) |
               straight_attacks((unsigned)to, blockers);
    Bitboard barred = own | (enemy & pattern->bars_enemy) | (~enemy & pattern->bars_empty);
    if (UNLIKELY(!origins) || UNLIKELY((origins & (origins - 1)) | (barred & bit((unsigned)to))))
        return FOURFOLD_NO_MOVE;

    bool is_double_step =
        (bit((unsigned)to) << 16 | bit((unsigned)to) >> 16) & origins & pattern->bars_enemy;
    make_plain8(after, before, origins, (unsigned)to, pattern->kind, is_double_step, us);
    return new_move(lowest_bit(origins), (unsigned)to, pattern->kind, (MoveType)is_double_step);
}

/* As checkers8, but with a look-up that stays in the cache when no slider shares a line. */
ALWAYS_INLINE bool is_exposed(const Position8 *position, Colour colour)
{
    unsigned king = king_square(position, colour);
    Bitboard enemy = position->colour[!colour];
    Bitboard straight = ff_tables8.straight[king] & position->straight & enemy;
    Bitboard occupied = occupied8(position);
    Bitboard others = (ff_tables8.pawn_attacks[colour][king] & position->pawns) |
                      (ff_tables8.king[king] & position->kings) |
                      (ff_tables8.knight[king] & position->knights) |
                      (diagonal_attacks(king, occupied) & position->diagonal);
    return (others & enemy) |
           (straight_attacks(king, occupied & -(Bitboard)(straight != 0)) & straight);
}
