/* The one generator of legal two-player moves. It works from a check mask and the pins, so that
 * nothing is made and tested. A caller either lists the moves or only counts them; `us` and
 * `counting` should be constants. */
#pragma once

#include "board8/own_side8.h"

typedef struct {
    bool counting;
    Move *moves;
    size_t count;
} Sink8;

typedef struct {
    Bitboard own, enemy, occupied;
    unsigned king;
} Sides8;

ALWAYS_INLINE Sides8 sides_of(const Position8 *position, Colour us)
{
    return (Sides8){position->colour[us], position->colour[!us], occupied8(position),
                    king_square(position, us)};
}

ALWAYS_INLINE void emit8(Sink8 *sink, Move move)
{
    if (!sink->counting) {
        sink->moves[sink->count] = move;
    }
    sink->count++;
}

ALWAYS_INLINE void emit_targets8(Sink8 *sink, unsigned from, Bitboard targets, Kind kind)
{
    if (sink->counting) {
        sink->count += count_bits(targets);
        return;
    }
    for (; targets; targets &= targets - 1) {
        emit8(sink, new_move(from, lowest_bit(targets), kind, MOVE_NORMAL));
    }
}

/* Each target is reached from `step` squares before it. */
ALWAYS_INLINE void emit_pawns8(Sink8 *sink, Bitboard targets, int step, Kind kind, MoveType type)
{
    if (sink->counting) {
        sink->count += count_bits(targets);
        return;
    }
    for (; targets; targets &= targets - 1) {
        unsigned to = lowest_bit(targets);
        emit8(sink, new_move(to - (unsigned)step, to, kind, type));
    }
}

ALWAYS_INLINE Bitboard shift8(Bitboard squares, int step)
{
    return step > 0 ? squares << step : squares >> -step;
}

ALWAYS_INLINE int forward8(Colour colour)
{
    return colour == WHITE ? 8 : -8;
}

ALWAYS_INLINE Bitboard pawn_attacks8(Bitboard pawns, Colour colour)
{
    return shift8(pawns & ~FILE_A, forward8(colour) - 1) |
           shift8(pawns & ~FILE_H, forward8(colour) + 1);
}

ALWAYS_INLINE void add_pawn_moves8(Sink8 *sink, Sides8 sides, Colour us, Bitboard pawns,
                                   Bitboard allowed)
{
    int up = forward8(us);
    Bitboard single = shift8(pawns, up) & ~sides.occupied;
    Bitboard twice = shift8(single & shift8(home_rank(us), 2 * up), up) & ~sides.occupied & allowed;
    Bitboard west = shift8(pawns & ~FILE_A, up - 1) & sides.enemy & allowed;
    Bitboard east = shift8(pawns & ~FILE_H, up + 1) & sides.enemy & allowed;
    single &= allowed;

    Bitboard last_rank = home_rank(!us);
    if (UNLIKELY(shift8(pawns, up) & last_rank)) {
#pragma GCC unroll 4
        for (Kind kind = QUEEN; kind >= KNIGHT; kind--) {
            emit_pawns8(sink, single & last_rank, up, kind, MOVE_PROMOTION);
            emit_pawns8(sink, west & last_rank, up - 1, kind, MOVE_PROMOTION);
            emit_pawns8(sink, east & last_rank, up + 1, kind, MOVE_PROMOTION);
        }
        single &= ~last_rank;
        west &= ~last_rank;
        east &= ~last_rank;
    }
    emit_pawns8(sink, single, up, PAWN, MOVE_NORMAL);
    emit_pawns8(sink, twice, 2 * up, PAWN, MOVE_DOUBLE_STEP);
    emit_pawns8(sink, west, up - 1, PAWN, MOVE_NORMAL);
    emit_pawns8(sink, east, up + 1, PAWN, MOVE_NORMAL);
}

/* Two pawns leave their squares at once, which no pin describes, so the king is looked at anew. */
ALWAYS_INLINE void add_en_passant8(Sink8 *sink, const Position8 *position, Sides8 sides, Colour us)
{
    unsigned to = position->en_passant;
    Bitboard takers = en_passant_takers8(position, us);
    for (; UNLIKELY(takers); takers &= takers - 1) {
        unsigned from = lowest_bit(takers);
        Bitboard occupied = sides.occupied ^ bit(from) ^ bit(to) ^ bit(to ^ 8);
        if (!(attackers8(position, sides.king, !us, occupied) & occupied)) {
            emit8(sink, new_move(from, to, PAWN, MOVE_EN_PASSANT));
        }
    }
}

/* The moves onto `allowed`. */
ALWAYS_INLINE void add_piece_moves8(Sink8 *sink, const Position8 *position, Sides8 sides, Colour us,
                                    Movers8 movers, Bitboard allowed)
{
    add_pawn_moves8(sink, sides, us, movers.pawns, allowed);
    Bitboard goals = allowed & ~sides.own;
    for (Bitboard left = movers.knights; left; left &= left - 1) {
        unsigned from = lowest_bit(left);
        emit_targets8(sink, from, ff_tables8.knight[from] & goals, KNIGHT);
    }
    for (Bitboard left = movers.diagonal; left; left &= left - 1) {
        unsigned from = lowest_bit(left);
        Kind kind = position->straight & bit(from) ? QUEEN : BISHOP;
        emit_targets8(sink, from, diagonal_attacks(from, sides.occupied) & goals, kind);
    }
    for (Bitboard left = movers.straight; left; left &= left - 1) {
        unsigned from = lowest_bit(left);
        Kind kind = position->diagonal & bit(from) ? QUEEN : ROOK;
        emit_targets8(sink, from, straight_attacks(from, sides.occupied) & goals, kind);
    }
}

/* The squares that the enemy's pawns and officers attack, with the king out of the way. Only those
 * of the zone are all there. */
ALWAYS_INLINE Bitboard army_danger8(const Position8 *position, Sides8 sides, Colour us, Zone8 zone)
{
    Bitboard occupied = sides.occupied ^ bit(sides.king);
    Bitboard danger = pawn_attacks8(position->pawns & sides.enemy, !us);
    for (Bitboard left = zone.knights & position->knights & sides.enemy; left; left &= left - 1) {
        danger |= ff_tables8.knight[lowest_bit(left)];
    }
    for (Bitboard left = zone.diagonal & position->diagonal & sides.enemy; left; left &= left - 1) {
        danger |= diagonal_attacks(lowest_bit(left), occupied);
    }
    for (Bitboard left = zone.straight & position->straight & sides.enemy; left; left &= left - 1) {
        danger |= straight_attacks(lowest_bit(left), occupied);
    }
    return danger;
}

/* The same with the enemy's king. */
ALWAYS_INLINE Bitboard danger8(const Position8 *position, Sides8 sides, Colour us, Zone8 zone)
{
    return ff_tables8.king[lowest_bit(position->kings & sides.enemy)] |
           army_danger8(position, sides, us, zone);
}

/* The king is not in check. */
ALWAYS_INLINE void add_castling8(Sink8 *sink, const Position8 *position, Sides8 sides, Colour us,
                                 const Castle8 *castle, Bitboard danger)
{
    if ((castle->needed & sides.occupied) | (castle->path & danger)) {
        return;
    }
    /* From an unusual start the rook may be all that shields the king's goal. */
    Bitboard behind = position->straight & sides.enemy & home_rank(us);
    unsigned rook = lowest_bit(castle->rook);
    if (LIKELY(!behind) || !(straight_attacks(castled_king(us, rook > sides.king),
                                              sides.occupied ^ bit(sides.king) ^ castle->rook) &
                             behind)) {
        emit8(sink, castling_move(position, us, sides.king, rook));
    }
}

ALWAYS_INLINE void add_king_moves8(Sink8 *sink, const Position8 *position, Sides8 sides, Colour us,
                                   const OwnSide8 *own_side, Bitboard danger, Bitboard checkers)
{
    emit_targets8(sink, sides.king, own_side->king_steps & ~danger, KING);
    for (size_t i = 0; i < own_side->castle_count && LIKELY(!checkers); i++) {
        add_castling8(sink, position, sides, us, &own_side->castles[i], danger);
    }
}

typedef struct {
    Bitboard checkers; /* attack the king */
    Bitboard pinners;  /* hold a piece of ours to its line */
} Checks8;

ALWAYS_INLINE Checks8 find_checks8(const Position8 *position, Sides8 sides, Colour us)
{
    Bitboard checkers = ((ff_tables8.knight[sides.king] & position->knights) |
                         (ff_tables8.pawn_attacks[us][sides.king] & position->pawns)) &
                        sides.enemy;
    Bitboard pinners = 0;
    Bitboard snipers = ((ff_tables8.straight[sides.king] & position->straight) |
                        (ff_tables8.diagonal[sides.king] & position->diagonal)) &
                       sides.enemy;
    for (; snipers; snipers &= snipers - 1) {
        unsigned sniper = lowest_bit(snipers);
        Bitboard blockers = ff_tables8.between[sides.king][sniper] & sides.occupied;
        if (LIKELY(has_several(blockers) | (blockers & sides.enemy))) {
            continue;
        }
        if (blockers) {
            pinners |= bit(sniper);
        } else {
            checkers |= bit(sniper);
        }
    }
    return (Checks8){checkers, pinners};
}

ALWAYS_INLINE void add_restricted_moves8(Sink8 *sink, const Position8 *position, Sides8 sides,
                                         Colour us, Movers8 movers, Checks8 checks, Bitboard goals)
{
    Bitboard checkers = checks.checkers;
    if (has_several(checkers)) {
        return;
    }
    Bitboard unpinned = sides.own;
    for (Bitboard pinners = checks.pinners; pinners; pinners &= pinners - 1) {
        unsigned pinner = lowest_bit(pinners);
        Bitboard line = ff_tables8.between[sides.king][pinner];
        unpinned &= ~line;
        if (!checkers) {
            add_piece_moves8(sink, position, sides, us, movers_among(movers, line),
                             (line | bit(pinner)) & goals);
        }
    }
    Bitboard allowed = goals;
    if (checkers) {
        allowed &= checkers | ff_tables8.between[sides.king][lowest_bit(checkers)];
    }
    add_piece_moves8(sink, position, sides, us, movers_among(movers, unpinned), allowed);
}

/* `goals` limits all moves but en passant and the king's, which `own_side` gives. */
ALWAYS_INLINE size_t generate_onto8(const Position8 *position, const OwnSide8 *own_side, Colour us,
                                    Bitboard goals, bool counting, Move *moves)
{
    Sink8 sink = {.counting = counting};
    sink.moves = moves;
    Sides8 sides = {own_side->own, position->colour[!us], occupied8(position), own_side->king};

    Checks8 checks = find_checks8(position, sides, us);
    if (own_side->king_steps | own_side->castle_count) {
        add_king_moves8(&sink, position, sides, us, own_side,
                        danger8(position, sides, us, own_side->zone), checks.checkers);
    }
    add_en_passant8(&sink, position, sides, us);
    Movers8 movers = own_side->movers;
    if (UNLIKELY(checks.checkers | checks.pinners)) {
        add_restricted_moves8(&sink, position, sides, us, movers, checks, goals);
        return sink.count;
    }
    if (counting) {
        sink.count += own_side->knight_moves;
        movers.knights = 0;
    }
    add_piece_moves8(&sink, position, sides, us, movers, goals);
    return sink.count;
}

ALWAYS_INLINE size_t generate_from8(const Position8 *position, const OwnSide8 *own_side, Colour us,
                                    bool counting, Move *moves)
{
    return generate_onto8(position, own_side, us, ~(Bitboard)0, counting, moves);
}

ALWAYS_INLINE size_t generate8(const Position8 *position, Colour us, bool counting, Move *moves)
{
    OwnSide8 own_side;
    survey_own_side(&own_side, position, us);
    return generate_from8(position, &own_side, us, counting, moves);
}
