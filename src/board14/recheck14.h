/* Which royals a move can concern, so that the others need no look. */
#pragma once

#include "board14/attacks14.h"

/* The traits by which a piece of this seat would attack from one square to the other on the empty
 * board. For NO_SQUARE the answer means nothing. */
ALWAYS_INLINE unsigned traits_attacking(Seat seat, unsigned from, unsigned to)
{
    /* Adding the rank bits again makes ranks 32 apart, so that each difference of two squares
     * stands for just one step in files and ranks. */
    return ff_tables14.spanning[seat][SPAN_ORIGIN + (to + (to & 0xF0)) - (from + (from & 0xF0))];
}

/* Whether an enemy slider stands in line with the seat's royal and the square, and the royal sees
 * the square. The two share a line. */
ALWAYS_INLINE bool may_be_uncovered(const Position14 *position, Seat seat, unsigned square,
                                    unsigned trait)
{
    unsigned royal = position->royal[seat];
    const Bits *lines = ff_tables14.lines[trait == 1 << TRAIT_DIAGONAL];
    Bits line = lines[royal] & lines[square];
    Bits sliders = position->traits[lowest_bit(trait)] & ~position->army[seat];
    Bits between = line & (ff_tables14.below[royal] ^ ff_tables14.below[square]);
    return intersect(line, sliders) & !intersect(between, position->blocked);
}

/* The seats whose royal may be attacked once the move is made: those in check now, the mover's if
 * it moves, those in the piece's new lines, and those that it may have shielded. */
ALWAYS_INLINE unsigned royals_to_recheck(const Position14 *position, Move move)
{
    enum { SLIDES = 1 << TRAIT_DIAGONAL | 1 << TRAIT_STRAIGHT };
    if (UNLIKELY(has_rule(position, RULE_TESTED_MOVES) || move_type(move) > MOVE_DOUBLE_STEP ||
                 move_kind(move))) {
        return ALL_SEATS;
    }
    Seat mover = position->turn;
    unsigned from = move_from(move);
    unsigned traits = ff_kinds[cell_kind(position->cells[from])].traits;
    /* A bit for each seat whose royal the piece would attack on an empty board. */
    unsigned direct = 0;
    uint32_t aligned = 0; /* a byte for each seat: the kind of line that it shares with `from` */
#pragma GCC unroll 4
    for (Seat seat = SEATS; seat-- > 0;) {
        direct = 2 * direct +
                 ((traits_attacking(mover, move_to(move), position->royal[seat]) & traits) != 0);
        aligned = aligned << 8 | (traits_attacking(mover, from, position->royal[seat]) & SLIDES);
    }
    unsigned seats = position->maybe_in_check | (direct & ~(unsigned)seat_bit(mover)) |
                     (unsigned)(position->royal[mover] == from) << mover;
    /* Each set bit names a seat, by its byte, and a kind of slider, by its place in that byte. */
    for (; aligned; aligned &= aligned - 1) {
        Seat seat = lowest_bit(aligned) / 8;
        seats |= (unsigned)may_be_uncovered(position, seat, from, 1U << lowest_bit(aligned) % 8)
                 << seat;
    }
    return seats;
}
