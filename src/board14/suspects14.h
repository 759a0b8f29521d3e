/* Which royals a move can concern, so that the others need no look. */
#pragma once

#include "board14/attacks14.h"

ALWAYS_INLINE Bits all_if(bool condition)
{
    return NO_BITS - (uint64_t)condition;
}

/* Where a piece that is no fairy attacks, with its own square and walls; without a branch. */
ALWAYS_INLINE Bits ordinary_reach(Cell cell, unsigned square, const Bits *blocked)
{
    Kind kind = cell_kind(cell);
    /* A pawn attacks where the opposite seat's pawns would attack it from. */
    return ff_tables14.pawn_attackers[cell_seat(cell) ^ 2]
                                     [has_trait(kind, TRAIT_PAWN) ? square : NO_SQUARE] |
           ff_tables14.knight[has_trait(kind, TRAIT_KNIGHT) ? square : NO_SQUARE] |
           ff_tables14.king[has_trait(kind, TRAIT_KING) ? square : NO_SQUARE] |
           (straight_reach(square, blocked) & all_if(has_trait(kind, TRAIT_STRAIGHT))) |
           (diagonal_reach(square, blocked) & all_if(has_trait(kind, TRAIT_DIAGONAL)));
}

/* The seats whose royal may be attacked once the move is made: those in check now, the mover's if
 * it moves, those that the piece will see, and those that see a slider through its square. */
ALWAYS_INLINE unsigned suspects_of(const Position14 *position, Move move)
{
    if (UNLIKELY(position->rules->irregular || move_type(move) > MOVE_DOUBLE_STEP ||
                 move_kind(move)))
        return ALL_SEATS;
    unsigned from = move_from(move);
    Bits straight = straight_reach(from, &position->blocked) & ~only(from);
    Bits diagonal = diagonal_reach(from, &position->blocked) & ~only(from);
    Bits vacated = position->blocked & ~only(from);
    Bits direct = ordinary_reach(position->cells[from], move_to(move), &vacated) &
                  ~position->army[position->turn];
    Bits concerned = only(from) | direct |
                     (straight & all_if(intersect(straight, position->traits[TRAIT_STRAIGHT]))) |
                     (diagonal & all_if(intersect(diagonal, position->traits[TRAIT_DIAGONAL])));
    unsigned seats = position->maybe_in_check;
#pragma GCC unroll 4
    for (Seat seat = 0; seat < SEATS; seat++)
        seats |= (unsigned)intersect(concerned, only(position->royal[seat])) << seat;
    return seats;
}
