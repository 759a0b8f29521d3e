/* A king behind its own pieces. While no enemy stands where it could get past them, there is no
 * check or pin, and no square is barred to the king. So the generator need not look for those. */
#pragma once

#include "board8/generate8.h"

typedef struct {
    /* By kind, where an enemy might check, pin, or hinder a move of the king. */
    Bitboard breaches[KING + 1];
    Bitboard intruders; /* the enemies that stand so */
    Bitboard walls;     /* the pieces whose capture would open more */
    size_t king_moves;
} Shelter8;

ALWAYS_INLINE Shelter8 survey_shelter(const Position8 *position, const OwnSide8 *own_side,
                                      Colour us)
{
    unsigned king = own_side->king;
    Bitboard own = own_side->own;
    Bitboard blockers = own & ~(position->kings | position->castling);
    /* A pin goes through one piece. */
    Bitboard unpinnable =
        blockers & ~(diagonal_attacks(king, blockers) | straight_attacks(king, blockers));
    Zone8 zone = {own_side->zone.knights | ff_tables8.knight[king],
                  diagonal_attacks(king, unpinnable), straight_attacks(king, unpinnable)};
    Bitboard walked = own_side->king_steps;
    Bitboard needed = 0;
    for (size_t i = 0; i < own_side->castle_count; i++) {
        walked |= own_side->castles[i].path;
        needed |= own_side->castles[i].needed;
    }
    Bitboard beside = 0;
    for (Bitboard left = walked; left; left &= left - 1) {
        zone.diagonal |= diagonal_attacks(lowest_bit(left), blockers);
        zone.straight |= straight_attacks(lowest_bit(left), blockers);
        beside |= ff_tables8.king[lowest_bit(left)];
    }
    Shelter8 shelter = {.breaches = {[PAWN] = pawn_attacks8(walked | bit(king), us),
                                     [KNIGHT] = needed | zone.knights,
                                     [BISHOP] = needed | zone.diagonal,
                                     [ROOK] = needed | zone.straight,
                                     [QUEEN] = needed | zone.diagonal | zone.straight,
                                     [KING] = needed | beside},
                        .walls = own & (zone.diagonal | zone.straight | position->castling)};
#pragma GCC unroll 6
    for (Kind kind = PAWN; kind <= KING; kind++) {
        shelter.intruders |= shelter.breaches[kind] & pieces_of_kind(position, kind);
    }
    shelter.intruders &= position->colour[!us];
    Sink8 sink = {.counting = true};
    add_king_moves8(&sink, position, (Sides8){own, 0, own, king}, us, own_side, 0, 0);
    shelter.king_moves = sink.count;
    return shelter;
}

/* After a plain move of the enemy's that takes no wall. */
ALWAYS_INLINE bool is_sheltered_after(const Shelter8 *shelter, Move move)
{
    return !((shelter->intruders & ~bit(move_from(move))) |
             (shelter->breaches[move_kind(move)] & bit(move_to(move))));
}

/* All moves but en passant, when the king is sheltered and the enemy stands on these squares. */
ALWAYS_INLINE size_t count_sheltered8(const Position8 *position, const OwnSide8 *own_side,
                                      const Shelter8 *shelter, Bitboard enemy, Colour us)
{
    Sink8 sink = {.counting = true, .count = shelter->king_moves + own_side->knight_moves};
    Sides8 sides = {own_side->own, enemy, own_side->own | enemy, own_side->king};
    Movers8 movers = own_side->movers;
    movers.knights = 0;
    add_piece_moves8(&sink, position, sides, us, movers, ~(Bitboard)0);
    return sink.count;
}
