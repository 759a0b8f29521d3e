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

/* What castling with one rook asks for. */
typedef struct {
    Bitboard rook;
    Bitboard path;   /* what the king crosses, and its goal: to be safe */
    Bitboard needed; /* to be empty */
} Castle8;

typedef struct {
    Bitboard own;
    Movers8 movers; /* without the sliders that are hemmed in */
    Bitboard king_steps;
    Castle8 castles[2]; /* those that no piece of ours is in the way of */
    size_t castle_count;
    Zone8 zone;          /* of the king's steps, and of its ways to castle */
    size_t knight_moves; /* if there is no check or pin */
    unsigned king;
} OwnSide8;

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

ALWAYS_INLINE Castle8 castle_with(Colour us, unsigned king, unsigned rook)
{
    Bitboard path = castling_path(us, king, rook > king);
    Bitboard needed = path | ff_tables8.between[king][rook] | bit(castled_rook(us, rook > king));
    return (Castle8){bit(rook), path, needed & ~(bit(king) | bit(rook))};
}

/* The part that is not about the king, for the pieces on the squares `own`. */
ALWAYS_INLINE void survey_army(OwnSide8 *own_side, const Position8 *position, Bitboard own)
{
    /* Beside a square that is not ours; a rank up or down from there is diagonal to one. */
    Bitboard across = (~own & ~FILE_A) >> 1 | (~own & ~FILE_H) << 1;
    own_side->own = own;
    own_side->movers = (Movers8){position->pawns & own, position->knights & own,
                                 position->diagonal & own & (across << 8 | across >> 8),
                                 position->straight & own & (across | ~own << 8 | ~own >> 8)};
    own_side->knight_moves = 0;
    for (Bitboard knights = own_side->movers.knights; knights; knights &= knights - 1) {
        own_side->knight_moves += count_bits(ff_tables8.knight[lowest_bit(knights)] & ~own);
    }
}

ALWAYS_INLINE void survey_own_side(OwnSide8 *own_side, const Position8 *position, Colour us)
{
    Bitboard own = position->colour[us];
    unsigned king = king_square(position, us);
    survey_army(own_side, position, own);
    own_side->king = king;
    Bitboard walked = own_side->king_steps = ff_tables8.king[king] & ~own;
    size_t castles = 0;
    for (Bitboard rooks = position->castling & own; rooks && castles < COUNT_OF(own_side->castles);
         rooks &= rooks - 1) {
        if (!(ff_tables8.between[king][lowest_bit(rooks)] & own)) {
            Castle8 castle = castle_with(us, king, lowest_bit(rooks));
            own_side->castles[castles++] = castle;
            walked |= castle.path;
        }
    }
    own_side->castle_count = castles;
    own_side->zone = zone_of(walked);
}

ALWAYS_INLINE Movers8 movers_among(Movers8 movers, Bitboard squares)
{
    return (Movers8){movers.pawns & squares, movers.knights & squares, movers.diagonal & squares,
                     movers.straight & squares};
}
