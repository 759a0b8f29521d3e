/* One step of every piece in a set. */
#pragma once

#include "board8/generate8.h"

ALWAYS_INLINE Bitboard sideways(Bitboard squares)
{
    return (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1;
}

ALWAYS_INLINE Bitboard up_and_down(Bitboard squares, unsigned ranks)
{
    return squares << 8 * ranks | squares >> 8 * ranks;
}

ALWAYS_INLINE Bitboard knight_steps(Bitboard squares)
{
    Bitboard two_files =
        (squares & ~(FILE_A | FILE_A << 1)) >> 2 | (squares & ~(FILE_H | FILE_H >> 1)) << 2;
    return up_and_down(sideways(squares), 2) | up_and_down(two_files, 1);
}

/* For any kind but a pawn. A slider goes one square. */
ALWAYS_INLINE Bitboard steps_of(Kind kind, Bitboard squares)
{
    if (kind == KNIGHT) {
        return knight_steps(squares);
    }
    Bitboard beside = sideways(squares);
    return (kind != ROOK ? up_and_down(beside, 1) : 0) |
           (kind != BISHOP ? beside | up_and_down(squares, 1) : 0);
}

ALWAYS_INLINE Bitboard pushed(Bitboard pawns, Colour colour)
{
    return colour == WHITE ? pawns << 8 : pawns >> 8;
}

/* The squares in front of the pawns, to the end of their files. */
ALWAYS_INLINE Bitboard front_span(Bitboard pawns, Colour colour)
{
    Bitboard span = pushed(pawns, colour);
    for (unsigned shift = 8; shift < 64; shift *= 2) {
        span |= colour == WHITE ? span << shift : span >> shift;
    }
    return span;
}
