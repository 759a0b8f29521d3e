/* Making a move on the small board: one pass over all the sets, with no branch on the piece. */
#pragma once

#include "board8/position8.h"

#include <stdalign.h>

#ifdef FOURFOLD_AVX2
enum { LANE_COUNT = 4 };
#else
enum { LANE_COUNT = 2 };
#endif
typedef Bitboard Lanes __attribute__((vector_size(8 * LANE_COUNT), aligned(8), may_alias));

#define ALL (~(Bitboard)0)
#define SETS_BY_KIND(white, black)                                                                 \
    {                                                                                              \
        [PAWN] = {white, black, ALL}, [KNIGHT] = {white, black, 0, ALL},                           \
        [BISHOP] = {white, black, 0, 0, ALL}, [ROOK] = {white, black, 0, 0, 0, ALL},               \
        [QUEEN] = {white, black, 0, 0, ALL, ALL}, [KING] = {white, black, 0, 0, 0, 0, ALL},        \
    }

/* For each piece, the sets that it belongs to, and the squares that any move of it clears. */
static const struct {
    alignas(64) Bitboard joins[2][8][SET_COUNT];
    Bitboard forfeits[2][8][SET_COUNT];
} PIECE_SETS = {
    .joins = {SETS_BY_KIND(ALL, 0), SETS_BY_KIND(0, ALL)},
    .forfeits = {{[KING] = {[SET_COUNT - 1] = RANK_1}}, {[KING] = {[SET_COUNT - 1] = RANK_8}}},
};

#undef SETS_BY_KIND
#undef ALL

/* Empties `cleared`, and puts the piece on `placed`. `after` may be `before`. */
ALWAYS_INLINE void replace_pieces(Position8 *after, const Position8 *before, Bitboard cleared,
                                  Bitboard placed, Colour colour, Kind kind)
{
    const Lanes *joins = (const Lanes *)PIECE_SETS.joins[colour][kind];
    const Lanes *forfeits = (const Lanes *)PIECE_SETS.forfeits[colour][kind];
    const Lanes *old_sets = (const Lanes *)before->sets;
    Lanes *new_sets = (Lanes *)after->sets;
#pragma GCC unroll 4
    for (size_t i = 0; i < SET_COUNT / LANE_COUNT; i++) {
        Lanes kept = old_sets[i] & ~cleared;
        if (i == SET_COUNT / LANE_COUNT - 1) {
            kept &= ~forfeits[i];
        }
        new_sets[i] = kept | (joins[i] & placed);
    }
}

/* Where the king or the rook lands; the same squares from any start. */
ALWAYS_INLINE unsigned castled_king(Colour colour, bool kingside)
{
    return 56 * colour + (kingside ? 6 : 2);
}

ALWAYS_INLINE unsigned castled_rook(Colour colour, bool kingside)
{
    return 56 * colour + (kingside ? 5 : 3);
}

ALWAYS_INLINE Move castling_move(const Position8 *position, Colour colour, unsigned king,
                                 unsigned rook)
{
    if (position->castles_onto_rook) {
        return new_move(king, rook, KING, MOVE_CASTLE_ONTO_ROOK);
    }
    return new_move(king, castled_king(colour, rook > king), KING, MOVE_CASTLE);
}

ALWAYS_INLINE void make_special8(Position8 *after, const Position8 *before, Move move, Colour us)
{
    unsigned from = move_from(move);
    unsigned to = move_to(move);
    after->ply = before->ply + 1;
    after->castles_onto_rook = before->castles_onto_rook;
    after->halfmove_clock = 0;
    after->en_passant = NO_EN_PASSANT;
    if (is_castling(move)) {
        bool kingside = to > from;
        Bitboard cleared = bit(from) | castling_rook(before, us, kingside);
        replace_pieces(after, before, cleared, bit(castled_king(us, kingside)), us, KING);
        replace_pieces(after, after, 0, bit(castled_rook(us, kingside)), us, ROOK);
        after->halfmove_clock = before->halfmove_clock + 1;
    } else if (move_type(move) == MOVE_NULL) {
        replace_pieces(after, before, 0, 0, us, NO_KIND);
        after->halfmove_clock = before->halfmove_clock + 1;
    } else {
        /* `to ^ 8` is the next rank towards the middle, where a pawn taken en passant stands. */
        unsigned taken = move_type(move) == MOVE_EN_PASSANT ? to ^ 8 : to;
        replace_pieces(after, before, bit(from) | bit(taken), bit(to), us, move_kind(move));
    }
}

/* All but the pieces. `keeps_clock` is all ones or all zeros. */
ALWAYS_INLINE void count_plain_ply8(Position8 *restrict after, const Position8 *restrict before,
                                    uint32_t keeps_clock, unsigned to, bool is_double_step)
{
    after->ply = before->ply + 1;
    after->castles_onto_rook = before->castles_onto_rook;
    /* The masks choose between two values with no branch. */
    after->halfmove_clock = (before->halfmove_clock + 1) & keeps_clock;
    after->en_passant = NO_EN_PASSANT ^ ((to ^ 8 ^ NO_EN_PASSANT) & -(unsigned)is_double_step);
}

/* A move that is no promotion, en passant or castling. */
ALWAYS_INLINE void make_plain8(Position8 *restrict after, const Position8 *restrict before,
                               Bitboard origin, unsigned to, Kind kind, bool is_double_step,
                               Colour us)
{
    bool resets_clock = (origin & before->pawns) | (bit(to) & before->colour[!us]);
    count_plain_ply8(after, before, (uint32_t)resets_clock - 1, to, is_double_step);
    replace_pieces(after, before, origin | bit(to), bit(to), us, kind);
}

/* `us` is the side to move, and `after` is not `before`. The move need not keep the king safe. */
ALWAYS_INLINE void make8(Position8 *restrict after, const Position8 *restrict before, Move move,
                         Colour us)
{
    if (UNLIKELY(move_type(move) >= MOVE_PROMOTION)) {
        make_special8(after, before, move, us);
    } else {
        make_plain8(after, before, bit(move_from(move)), move_to(move), move_kind(move),
                    move_type(move) & MOVE_DOUBLE_STEP, us);
    }
}
