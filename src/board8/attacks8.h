/* Which squares a piece attacks on the small board. */
#pragma once

#include "board8/position8.h"
#include "tables/tables.h"

#ifdef FOURFOLD_AVX2
#include <immintrin.h>

/* PEXT packs the squares that could block the slider into an index. */
ALWAYS_INLINE Bitboard straight_attacks(unsigned square, Bitboard occupied)
{
    const Slider *slider = &ff_tables8.straight_slider[square];
    return slider->attacks[_pext_u64(occupied, slider->mask)];
}

ALWAYS_INLINE Bitboard diagonal_attacks(unsigned square, Bitboard occupied)
{
    const Slider *slider = &ff_tables8.diagonal_slider[square];
    return slider->attacks[_pext_u64(occupied, slider->mask)];
}

#else

/* For a line with one square on each rank. Subtracting the slider borrows as far as the first
 * blocker above it; swapping the bytes does the same for the one below. */
ALWAYS_INLINE Bitboard line_attacks(unsigned square, Bitboard occupied, Bitboard line)
{
    Bitboard blockers = occupied & line;
    Bitboard up = blockers - bit(square);
    Bitboard down = __builtin_bswap64(__builtin_bswap64(blockers) - bit(square ^ 56));
    return (up ^ down) & line;
}

ALWAYS_INLINE Bitboard straight_attacks(unsigned square, Bitboard occupied)
{
    /* The six inner squares of the rank index a table of attacks along it. */
    unsigned west = square & 56;
    Bitboard along_rank = ff_tables8.rank_attacks[occupied >> (west + 1) & 63][square & 7];
    return along_rank << west | line_attacks(square, occupied, ff_tables8.file[square]);
}

ALWAYS_INLINE Bitboard diagonal_attacks(unsigned square, Bitboard occupied)
{
    return line_attacks(square, occupied, ff_tables8.rising[square]) |
           line_attacks(square, occupied, ff_tables8.falling[square]);
}

#endif

ALWAYS_INLINE Bitboard attackers8(const Position8 *position, unsigned square, Colour by,
                                  Bitboard occupied)
{
    Bitboard near = (ff_tables8.pawn_attacks[!by][square] & position->pawns) |
                    (ff_tables8.king[square] & position->kings);
    Bitboard far = (ff_tables8.knight[square] & position->knights) |
                   (diagonal_attacks(square, occupied) & position->diagonal) |
                   (straight_attacks(square, occupied) & position->straight);
    return (near | far) & position->colour[by];
}

/* The pieces that attack this colour's king. */
ALWAYS_INLINE Bitboard checkers8(const Position8 *position, Colour colour)
{
    return attackers8(position, king_square(position, colour), !colour, occupied8(position));
}

/* Whether any of the `enemy` pieces attacks this square of the colour's. It keeps to small tables,
 * for callers that meet each position once. */
ALWAYS_INLINE bool is_attacked8(const Position8 *position, unsigned square, Colour colour,
                                Bitboard enemy, Bitboard occupied)
{
    Bitboard threats = ((ff_tables8.pawn_attacks[colour][square] & position->pawns) |
                        (ff_tables8.king[square] & position->kings) |
                        (ff_tables8.knight[square] & position->knights) |
                        (ff_tables8.diagonal[square] & position->diagonal) |
                        (ff_tables8.straight[square] & position->straight)) &
                       enemy;
    /* No threat is as likely as one that is blocked, so one branch covers both. */
    do {
        Bitboard between = ff_tables8.between[square][lowest_bit(threats | bit(63))];
        if (UNLIKELY(!((between & occupied) | !threats))) {
            return true;
        }
        threats &= threats - 1;
    } while (UNLIKELY(threats));
    return false;
}

ALWAYS_INLINE bool is_in_check8(const Position8 *position, Colour colour)
{
    return is_attacked8(position, king_square(position, colour), colour, position->colour[!colour],
                        occupied8(position));
}

/* The pawns that could take en passant, if no king mattered. */
ALWAYS_INLINE Bitboard en_passant_takers8(const Position8 *position, Colour us)
{
    return ff_tables8.pawn_attacks[!us][position->en_passant] & position->pawns &
           position->colour[us];
}

/* Those of `pieces` that have nothing between them and the square. */
ALWAYS_INLINE Bitboard unobstructed(Bitboard pieces, unsigned square, Bitboard occupied)
{
    Bitboard found = 0;
    for (; pieces; pieces &= pieces - 1) {
        unsigned from = lowest_bit(pieces);
        found |= (Bitboard) !(ff_tables8.between[square][from] & occupied) << from;
    }
    return found;
}

/* Where a piece that is no pawn attacks. */
ALWAYS_INLINE Bitboard piece_attacks8(Kind kind, unsigned square, Bitboard occupied)
{
    if (kind == KNIGHT) {
        return ff_tables8.knight[square];
    }
    if (kind == KING) {
        return ff_tables8.king[square];
    }
    return (kind != ROOK ? diagonal_attacks(square, occupied) : 0) |
           (kind != BISHOP ? straight_attacks(square, occupied) : 0);
}
