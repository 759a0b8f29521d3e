/* Which royals a move can concern, so that the others need no look. */
#pragma once

#include "board14/attacks14.h"

/* The traits by which a piece of this seat would attack from one square to the other on the empty
 * board. For NO_SQUARE the answer means nothing. */
ALWAYS_INLINE unsigned traits_spanning(Seat seat, unsigned from, unsigned to)
{
    /* With ranks twice as far apart, each difference of squares is one offset. */
    return ff_tables14.spanning[seat][SPAN_ORIGIN + (to + (to & 0xF0)) - (from + (from & 0xF0))];
}

/* The part of a line that is seen, if a slider is in it. */
ALWAYS_INLINE Bits if_it_holds(Bits seen, Bits sliders)
{
    return seen & (NO_BITS - (uint64_t)intersect(seen, sliders));
}

/* The seats whose royal may be attacked once the move is made: those in check now, the mover's if
 * it moves, those in the piece's new lines, and those that see a slider through its square. */
ALWAYS_INLINE unsigned suspects_of(const Position14 *position, Move move)
{
    if (UNLIKELY(position->rules->irregular || move_type(move) > MOVE_DOUBLE_STEP ||
                 move_kind(move))) {
        return ALL_SEATS;
    }
    Seat mover = position->turn;
    unsigned from = move_from(move);
    unsigned traits = ff_kinds[cell_kind(position->cells[from])].traits;
    Bits others = ~(file_line(from) & rank_line(from));
    Bits concerned = if_it_holds(straight_reach(from, &position->blocked),
                                 position->traits[TRAIT_STRAIGHT] & others) |
                     if_it_holds(diagonal_reach(from, &position->blocked),
                                 position->traits[TRAIT_DIAGONAL] & others) |
                     ~others;
    unsigned direct = 0;
    unsigned uncovered = 0;
#pragma GCC unroll 4
    for (Seat seat = SEATS; seat-- > 0;) {
        direct = 2 * direct +
                 ((traits_spanning(mover, move_to(move), position->royal[seat]) & traits) != 0);
        uncovered = 2 * uncovered + contains(&concerned, position->royal[seat]);
    }
    return position->maybe_in_check | uncovered | (direct & ~(unsigned)seat_bit(mover));
}
