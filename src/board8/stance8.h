/* The generator's first step: what follows from the mover's own pieces, wherever the enemy's are.
 */
#pragma once

#include "board8/attacks8.h"
#include "board8/make8.h"

typedef struct {
    Bitboard pawns, knights, diagonal, straight;
} Movers8;

/* For some squares, where each kind of officer could attack one of them from. */
typedef struct {
    Bitboard knights, diagonal, straight;
} Zone8;

typedef struct {
    Bitboard own;
    Movers8 movers; /* without the sliders that are hemmed in */
    Bitboard king_steps;
    Bitboard open_rooks; /* those that may castle and have no piece of ours in the way */
    Zone8 zone;          /* of the king's steps, and of its ways to castle with those rooks */
    size_t knight_moves; /* if there is no check or pin */
    unsigned king;
} Stance8;

ALWAYS_INLINE Zone8 zone_of(Bitboard squares)
{
    Zone8 zone = {0, 0, 0};
    for (; squares; squares &= squares - 1) {
        size_t square = lowest_bit(squares);
        zone.knights |= ff_tables8.knight[square];
        zone.diagonal |= ff_tables8.diagonal[square];
        zone.straight |= ff_tables8.straight[square];
    }
    return zone;
}

/* The squares that the king crosses, and its goal. */
ALWAYS_INLINE Bitboard castling_path(Colour us, unsigned king, bool kingside)
{
    return ff_tables8.between[king][castled_king(us, kingside)] | bit(castled_king(us, kingside));
}

ALWAYS_INLINE Stance8 stance_of(const Position8 *position, Colour us)
{
    Bitboard own = position->colour[us];
    unsigned king = king_square(position, us);
    Bitboard across = (~own & ~FILE_A) >> 1 | (~own & ~FILE_H) << 1;
    Stance8 stance = {.own = own,
                      .movers = {position->pawns & own, position->knights & own,
                                 position->diagonal & own & (across << 8 | across >> 8),
                                 position->straight & own & (across | ~own << 8 | ~own >> 8)},
                      .king_steps = ff_tables8.king[king] & ~own,
                      .king = king};
    Bitboard walked = stance.king_steps;
    for (Bitboard rooks = position->castling & own; rooks; rooks &= rooks - 1) {
        if (!(ff_tables8.between[king][lowest_bit(rooks)] & own)) {
            stance.open_rooks |= rooks & -rooks;
            walked |= castling_path(us, king, lowest_bit(rooks) > king);
        }
    }
    stance.zone = zone_of(walked);
    for (Bitboard knights = stance.movers.knights; knights; knights &= knights - 1) {
        stance.knight_moves += count_bits(ff_tables8.knight[lowest_bit(knights)] & ~own);
    }
    return stance;
}

ALWAYS_INLINE Movers8 movers_among(Movers8 movers, Bitboard squares)
{
    return (Movers8){movers.pawns & squares, movers.knights & squares, movers.diagonal & squares,
                     movers.straight & squares};
}
